kind: tune
title:
  en: Two windows, one shuffle
  zh: 两个窗口，一次 shuffle
task:
  en: |
    Each transaction is shown with two totals: its user's for that item, and its user's for that day. The whole table is shuffled twice.

    Get the same rows from the same table with one shuffle, and keep the work spread over many tasks.
  zh: |
    每笔交易旁边要显示两个合计：该用户在这件商品上的合计，以及该用户当天的合计。现在整张表被 shuffle 了两次。

    请仍然读这张表，只用一次 shuffle 得到同样的行，同时让工作仍然分散在许多 task 上。
conf: { spark.sql.adaptive.enabled: false }
goals:
  - { goal: exchanges, atMost: 1, weight: 2 }
  - goal: operators
    id: spread
    name: Exchange
    containing: hashpartitioning
    atLeast: 1
    label:
      en: The rows are spread by a key
      zh: 各行按键分散
hints:
  - en: A window needs its rows clustered by its `PARTITION BY` columns. Partitioning on some of them is enough.
    zh: 窗口要求行按 `PARTITION BY` 的列聚集，而按其中一部分列分区就够了。
  - en: Repartition by the column that the two windows share, before either of them. In SQL, put the hint in a subquery.
    zh: 在两个窗口之前，按它们共有的那一列重新分区。在 SQL 里，把提示写进子查询。
explanation:
  en: Hashing by `userId` satisfies both windows. Each still sorts, but within the partitions that it is given.
  zh: 按 `userId` 哈希能同时满足两个窗口。它们仍然各自排序，但只在现有的分区内部进行。
alternatives:
  - replace: SELECT /*+ REPARTITION(userId) */ * FROM transactions
    with: SELECT * FROM transactions DISTRIBUTE BY userId
wrong:
  - replace: REPARTITION(userId)
    with: REPARTITION(userId, itemId, txDate)
    fails: exchanges
    feedback:
      en: Hashing on more columns splits a window's rows up. Use only what both windows have.
      zh: 按更多的列哈希会把同一个窗口的行拆开。只能用两个窗口共有的列。
  - replace: REPARTITION(userId)
    with: REPARTITION(1)
    fails: spread
    feedback:
      en: Nothing spreads `transactions` by a key. A single partition would satisfy both windows, but leave one task to do everything.
      zh: "`transactions` 没有按键分散。单个分区确实能满足两个窗口，但所有工作都落在了一个 task 上。"
