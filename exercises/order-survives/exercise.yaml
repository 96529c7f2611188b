kind: repair
title:
  en: Three joins, no waste
  zh: 三个连接，毫不浪费
task:
  en: |
    This plan uses a merge, a broadcast hash join and another merge. Nothing is shuffled, sorted or broadcast yet.

    Add what the joins need. Do not redo work that still holds.
  zh: |
    这个计划依次用了归并、广播哈希连接和又一次归并，但还没有任何 shuffle、排序或广播。

    请加上各个连接所需的算子。已经做过而且仍然有效的工作，不要再做一遍。
query: |
  SELECT *
  FROM transactions t
  JOIN profiles p ON t.userId = p.userId
  JOIN items i ON t.itemId = i.itemId
  JOIN users u ON t.userId = u.userId
hints:
  - en: Work from the lowest join upwards. After each join, say how its rows are partitioned and sorted.
    zh: 从最下面的连接往上做。每做完一个，就想想它输出的行是怎样分区、怎样排序的。
  - en: A broadcast hash join leaves its streamed rows where they were, in the order that they had.
    zh: 广播哈希连接不改变流式侧的行所在的位置，也不改变它们的顺序。
explanation:
  en: Each large table is shuffled and sorted once. The first merge's partitioning and order pass through the broadcast hash join, so the left side of the last merge needs nothing.
  zh: 每张大表只 shuffle 和排序一次。第一次归并的分区方式和顺序穿过广播哈希连接保留了下来，所以最后一次归并的左侧什么都不用加。
alternatives:
  - code: |
      SortMergeJoin
      BroadcastHashJoin
      SortMergeJoin
      Sort [userId]
      Exchange hashpartitioning(userId, 64)
      Filter
      FileScan
      Sort [userId]
      Exchange hashpartitioning(userId, 64)
      Filter
      FileScan
      BroadcastExchange
      Filter
      FileScan
      Sort [userId]
      Exchange hashpartitioning(userId, 64)
      Filter
      FileScan
wrong:
  - code: |
      SortMergeJoin
      Sort [userId#2]
      Exchange hashpartitioning(userId#2)
      BroadcastHashJoin
      SortMergeJoin
      Sort [userId]
      Exchange hashpartitioning(userId)
      Filter
      FileScan
      Sort [userId]
      Exchange hashpartitioning(userId)
      Filter
      FileScan
      BroadcastExchange
      Filter
      FileScan
      Sort [userId]
      Exchange hashpartitioning(userId)
      Filter
      FileScan
    fails: lean
    feedback:
      en: The rows that leave the broadcast hash join are still partitioned and sorted by `userId`.
      zh: 从广播哈希连接出来的行，仍然按 `userId` 分区并且有序。
