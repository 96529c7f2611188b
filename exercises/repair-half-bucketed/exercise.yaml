kind: repair
title:
  en: One side is ready
  zh: 一侧已经就位
task:
  en: "`transactions_bucketed` has 16 buckets on `userId`, and `users` has none. Add the Exchanges and Sorts that this plan needs, and no others. Mind the number of partitions."
  zh: "`transactions_bucketed` 按 `userId` 分成 16 个桶，`users` 没有分桶。请加上这个计划需要的 Exchange 和 Sort，一个也不多加。注意分区数。"
query: |
  SELECT t.userId, u.name, sum(t.price) AS spent
  FROM transactions_bucketed t
  JOIN users u ON t.userId = u.userId
  GROUP BY t.userId, u.name
hints:
  - en: The buckets put the transactions in the right partitions, but in no order.
    zh: 分桶让交易落在了正确的分区里，但没有顺序。
  - en: Partition 7 must meet partition 7, so both sides need the same count. Then ask whether the aggregate needs anything.
    zh: 7 号分区要对上 7 号分区，所以两侧的分区数必须相同。然后再想想聚合还需要什么。
explanation:
  en: One Exchange, of the smaller table into 16 partitions, and two Sorts. The join's output is still partitioned by `userId`, which satisfies the aggregate.
  zh: 只需一个 Exchange（把较小的表分成 16 个分区）和两个 Sort。连接的输出仍按 `userId` 分区，已经满足聚合的要求。
alternatives:
  - code: |
      HashAggregate
      HashAggregate
      Project
      SortMergeJoin
      Sort [userId, price]
      Filter
      FileScan
      Sort [userId]
      Exchange hashpartitioning(userId, 16)
      Filter
      FileScan
wrong:
  - code: |
      HashAggregate
      HashAggregate
      Project
      SortMergeJoin
      Sort [userId]
      Exchange hashpartitioning(userId, 200)
      Filter
      FileScan
      Sort [userId]
      Exchange hashpartitioning(userId, 200)
      Filter
      FileScan
    fails: lean
    feedback:
      en: That works, but shuffles the large table for nothing. Make `users` match the buckets instead.
      zh: 这样能跑，但白白 shuffle 了大表。应该让 `users` 去迁就分桶。
