kind: tune
title:
  en: Two hints that miss
  zh: 两个落空的提示
task:
  en: |
    The author of this query wanted to broadcast the few users over 90, and to join the refunds with a shuffled hash join that builds `refunds`. The plan has two sort-merge joins.

    Find out why each hint fails, and get the plan that was meant.
  zh: |
    这个查询的作者想广播为数不多的 90 岁以上用户，并用以 `refunds` 为构建侧的 shuffle 哈希连接来连接退款。可计划里是两个排序归并连接。

    请找出每个提示失效的原因，得到作者想要的计划。
conf: { spark.sql.adaptive.enabled: false }
goals:
  - { goal: join, id: users, of: [transactions, users], operator: BroadcastHashJoin }
  - { goal: join, id: refunds, of: [transactions, refunds], operator: ShuffledHashJoin }
  - { goal: build, id: users-built, of: [transactions, users], table: users }
  - { goal: build, id: refunds-built, of: [transactions, refunds], table: refunds }
hints:
  - en: Which names does the outer `FROM` have? A hint cannot see into a subquery.
    zh: 外层的 `FROM` 里有哪些名字？提示看不到子查询的内部。
  - en: The refunds have two hints. Which one does a side keep?
    zh: 退款这一侧有两个提示。同一侧会保留哪一个？
explanation:
  en: The alias `u` exists only inside the subquery, so the outer hint must say `elders`. And `r` had two hints, of which only the first counted.
  zh: 别名 `u` 只存在于子查询内部，所以外层的提示得写 `elders`。而 `r` 有两个提示，只有第一个算数。
alternatives:
  - code: |
      SELECT /*+ SHUFFLE_HASH(r) */ elders.name, t.txId, r.amount
      FROM transactions t
      JOIN (SELECT /*+ BROADCAST(u) */ * FROM users u WHERE u.age > 90) elders ON t.userId = elders.userId
      JOIN refunds r ON t.txId = r.txId
wrong:
  - replace: SHUFFLE_HASH(r)
    with: BROADCAST(r)
    fails: refunds
    feedback:
      en: That hint is obeyed, but it broadcasts the refunds. The author wanted them shuffled and hashed.
      zh: 这个提示生效了，但它广播了退款表。作者想要的是先 shuffle 再建哈希表。
  - replace: BROADCAST(elders)
    with: BROADCAST(t)
    fails: users-built
    feedback:
      en: A hint names the side that is sent. This one sends all the transactions.
      zh: 提示点名的是要发送的那一侧，这样写会把全部交易都发出去。
