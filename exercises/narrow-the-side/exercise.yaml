kind: tune
title:
  en: Carry less to the join
  zh: 少带点东西去连接
task:
  en: |
    Here `users` is 40 MB. The query needs only to know whether each buyer has an email address, but the whole address counts towards the estimate, and Spark shuffles both tables.

    Get `users` broadcast with an estimate of at most 10 MiB. The result must stay the same.
  zh: |
    这里的 `users` 是 40 MB。查询只需要知道每个买家有没有邮箱，可整个邮箱地址都被算进了估算，于是 Spark 把两张表都做了 shuffle。

    请让 `users` 被广播，并且估算大小不超过 10 MiB。查询结果不能改变。
sizes: { users: 40MB }
conf: { spark.sql.adaptive.enabled: false }
goals:
  - { goal: join, operator: BroadcastHashJoin }
  - { goal: broadcastSize, atMost: 10MB }
hints:
  - en: A string counts as 20 bytes, and a boolean as 1. Is the test made below the join, or above it?
    zh: 字符串按 20 字节计，布尔值按 1 字节计。那个判断是在连接之下做的，还是在连接之上？
  - en: Compute `hasEmail` from `users` first, and join to that.
    zh: 先从 `users` 算出 `hasEmail`，再拿结果去连接。
explanation:
  en: The optimizer drops unused columns, but it does not move a computed column below a join. Done by hand, that takes a row from 32 bytes to 13. The broadcast really is smaller too, and with no hint, Spark will stop broadcasting if the table grows.
  zh: 优化器会去掉用不到的列，却不会把计算列挪到连接之下。手动挪过去，行宽就从 32 字节降到 13 字节。广播的数据也确实变少了；而且因为没用提示，表变大之后 Spark 会自动停止广播。
alternatives:
  - code: |
      WITH flags AS (SELECT userId, NOT isnull(email) AS hasEmail FROM users)
      SELECT txId, hasEmail FROM flags JOIN transactions USING (userId)
wrong:
  - code: |
      SELECT /*+ BROADCAST(u) */ t.txId, u.email IS NOT NULL AS hasEmail
      FROM transactions t JOIN users u ON t.userId = u.userId
    fails: broadcastSize
    feedback:
      en: The hint forces a broadcast, but every address is still sent. Make the side narrower.
      zh: 提示强制了广播，但每个邮箱地址仍然都发了出去。请把这一侧变窄。
