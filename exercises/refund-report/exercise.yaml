kind: tune
title:
  en: The refund report
  zh: 退款报表
task:
  en: |
    This report adds up each user's refunds in 2024, by category. Several people have tuned it.

    Next year `users` and `items` will be ten times as large. Executors can hold a broadcast of 100 MiB. Meet every goal in both years, with the same rows.
  zh: |
    这份报表按类别汇总每个用户 2024 年的退款，已经有好几个人“调优”过它。

    明年 `users` 和 `items` 都会变成现在的十倍。executor 能容纳 100 MiB 的广播。请在结果不变的前提下，让两年都达到全部目标。
scenarios:
  - id: now
    label:
      en: Today
      zh: 今天
  - id: later
    label:
      en: Next year
      zh: 明年
    sizes: { users: 4000MB, items: 60MB }
goals:
  - { goal: exchanges, atMost: 2, weight: 2 }
  - { goal: broadcastSize, atMost: 100MB }
  - { goal: join, id: refunds, operator: BroadcastHashJoin, of: [transactions, refunds] }
  - goal: operators
    id: pushed
    name: FileScan
    containing: GreaterThan
    atLeast: 1
    label:
      en: The reader is told where the year starts
      zh: 读取器知道这一年从哪天开始
hints:
  - en: Look at each hint that is there. Is it obeyed? Should it be? And who asked for the lowest Exchange?
    zh: 逐个看看现有的提示：它被采纳了吗？应该被采纳吗？最下面那个 Exchange 又是谁要的？
  - en: A table with an alias answers only to the alias. The reader can use only a bare column.
    zh: 有别名的表只认别名。读取器只能利用没被函数包住的列。
  - en: Two shuffles are enough for the join to `users`, and the aggregate can share them. The other two joins must be broadcasts, next year too.
    zh: 与 `users` 的连接需要两次 shuffle，聚合可以沿用它们。另外两个连接必须是广播，明年也一样。
explanation:
  en: Only `users` is too large to broadcast, so its join is the only one that shuffles. Broadcast joins keep the partitioning of their streamed side, and the aggregate's keys include `userId`, so it needs no shuffle of its own.
  zh: 只有 `users` 大到不能广播，所以只有它的连接需要 shuffle。广播连接会保留流式侧的分区方式，而聚合的键里包含 `userId`，因此聚合不需要自己的 shuffle。
alternatives:
  - code: |
      SELECT /*+ BROADCAST(r, i) */ u.userId, u.name, i.category, sum(r.amount) AS refunded
      FROM transactions t
      JOIN refunds r ON r.txId = t.txId
      JOIN items i ON i.itemId = t.itemId
      JOIN users u ON u.userId = t.userId
      WHERE t.txDate BETWEEN '2024-01-01' AND '2024-12-31'
      GROUP BY u.userId, u.name, i.category
wrong:
  - replace: BROADCAST(r, i)
    with: BROADCAST(r)
    fails: exchanges
    feedback:
      en: Look at next year. A table that is broadcast unasked today may have outgrown the threshold.
      zh: 看看明年的情况。今天不用提示就会被广播的表，到时可能已经超过阈值。
