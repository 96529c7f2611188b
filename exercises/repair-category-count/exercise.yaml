kind: repair
title:
  en: Finish the plan
  zh: 把计划补完
task:
  en: |
    This is the plan as the strategies left it. Two lines are missing: one that sends `items` to every task, and one that brings each category's partial counts together.

    Add them, and nothing else.
  zh: |
    这是各个策略刚生成的计划，还缺两行：一行把 `items` 发给每个 task，另一行把每个类别的部分计数汇到一起。

    请补上这两行，别的不要加。
query: |
  SELECT i.category, count(*) AS sales
  FROM transactions t
  JOIN items i ON t.itemId = i.itemId
  GROUP BY i.category
hints:
  - en: The join says `BuildRight`. Its right input must be broadcast, and its left can stay where it is.
    zh: 连接上写着 `BuildRight`：右侧输入必须广播，左侧留在原地即可。
  - en: The lower `HashAggregate` counts within a task. The shuffle goes between the two, on the column that they group by.
    zh: 下面的 `HashAggregate` 在 task 内部计数。shuffle 应放在两个聚合之间，按分组列进行。
explanation:
  en: The large table is never shuffled. All that crosses the network is the small table, and a few counts from each task.
  zh: 大表从未被 shuffle。经过网络的只有小表，以及每个 task 的几个计数。
alternatives:
  - code: |
      HashAggregate
      Exchange hashpartitioning(category, 8)
      HashAggregate
      Project
      BroadcastHashJoin
      Filter
      FileScan
      BroadcastExchange
      Filter
      FileScan
wrong:
  - code: |
      HashAggregate
      Exchange hashpartitioning(category)
      HashAggregate
      Project
      BroadcastHashJoin
      Exchange hashpartitioning(itemId)
      Filter
      FileScan
      BroadcastExchange
      Filter
      FileScan
    fails: lean
    feedback:
      en: Every task has all the items, so a transaction finds its match wherever it is.
      zh: 每个 task 都有全部商品，所以一笔交易无论在哪里都能找到匹配。
