kind: tune
title:
  en: One total, many tasks
  zh: 一个总数，许多 task
task:
  en: |
    This query divides each price by the total of all prices. Its window has no keys, so every transaction is sent to one task.

    Get the same rows without a window.
  zh: |
    这个查询用每个价格除以全部价格的总和。它的窗口没有键，所以每一笔交易都被送到同一个 task。

    请不用窗口得到同样的行。
conf: { spark.sql.adaptive.enabled: false }
goals:
  - { goal: operators, id: window, name: Window, atMost: 0, weight: 2 }
  - { goal: exchanges, atMost: 1 }
hints:
  - en: The total is one value, and the same for every row. It can be computed first.
    zh: 总和只是一个值，对每一行都一样，可以先把它算出来。
  - en: In SQL, use a scalar subquery. With DataFrames, `crossJoin` a one-row aggregate, which is small enough to broadcast.
    zh: 在 SQL 里用标量子查询。用 DataFrame 时，可以 `crossJoin` 一个只有一行的聚合结果，它小到可以广播。
explanation:
  en: The table is now read twice, but both times in parallel. A `SinglePartition` remains, and carries only one partial sum from each task.
  zh: 表现在要读两遍，但两遍都是并行的。`SinglePartition` 还在，不过只搬运每个 task 的一个部分和。
alternatives:
  - code: SELECT txId, price / total AS share FROM transactions CROSS JOIN (SELECT sum(price) AS total FROM transactions)
wrong:
  - code: SELECT txId, price / sum(price) OVER (PARTITION BY status) AS share FROM transactions
    fails: rows
    feedback:
      en: A key spreads the work, but changes the total. Each price must be divided by the sum of all prices.
      zh: 加一个键能分散工作，但总和也变了。每个价格都必须除以全部价格之和。
