kind: tune
title:
  en: No shuffle at all
  zh: 一次 shuffle 也不要
task:
  en: |
    `transactions_bucketed` and `users_bucketed` hold the same rows as the plain tables, in 16 buckets on `userId`.

    Make this report run with no shuffle. `users` is too large to broadcast.
  zh: |
    `transactions_bucketed` 和 `users_bucketed` 的数据与普通表相同，只是按 `userId` 分成了 16 个桶。

    请让这份报表不做任何 shuffle。`users` 太大，不能广播。
copies: { transactions_bucketed: transactions, users_bucketed: users }
conf: { spark.sql.adaptive.enabled: false }
goals:
  - { goal: exchanges, atMost: 0, weight: 2 }
  - { goal: broadcastSize, atMost: 10MB }
hints:
  - en: Both sides of the join must offer the same partitioning.
    zh: 连接的两侧必须提供相同的分区方式。
  - en: Read the last word of each Exchange that is left. Who asked for it?
    zh: 看看剩下的每个 Exchange 末尾那个词：是谁要的它？
explanation:
  en: The buckets satisfy the join, and the join passes their partitioning on to the aggregate. A repartition is carried out even when the rows are already in place.
  zh: 分桶满足了连接，连接又把这种分区方式传给了聚合。而重新分区总会照做，哪怕行已经就位。
alternatives:
  - replace: SELECT u.userId
    with: SELECT /*+ SHUFFLE_HASH(u) */ u.userId
wrong:
  - replace: users_bucketed
    with: users
    fails: exchanges
    feedback:
      en: One Exchange is left. Both tables must be the bucketed ones, and neither may be repartitioned.
      zh: 还剩一个 Exchange。两张表都得换成分桶表，而且都不能再重新分区。
  - code: |
      SELECT /*+ BROADCAST(u) */ u.userId, u.name, sum(t.price) AS spent
      FROM transactions_bucketed t JOIN users u ON t.userId = u.userId
      GROUP BY u.userId, u.name
    fails: broadcastSize
    feedback:
      en: That trades the shuffle for a large broadcast. With buckets on both sides, neither is needed.
      zh: 这是拿一次大广播换掉了 shuffle。两侧都分桶时，两者都不需要。
