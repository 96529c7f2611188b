title:
  en: Find the gaps
  zh: 找出缺口
questions:
  - id: satisfies
    kind: choice
    multiple: true
    prompt:
      en: A final aggregate groups by `a` and `b`. Which inputs can it take without a shuffle?
      zh: 某个最终聚合按 `a` 和 `b` 分组。哪些输入不经 shuffle 就能直接用？
    options:
      - id: fewer
        correct: true
        text: "`hashpartitioning(a, 200)`"
        feedback:
          en: Rows that agree on both columns agree on `a`.
          zh: 两列都相同的行，`a` 必然相同。
      - id: more
        text: "`hashpartitioning(a, b, c, 200)`"
        feedback:
          en: Rows of one group that differ in `c` land in different partitions.
          zh: 同一组里 `c` 不同的行会落到不同的分区。
      - id: count
        correct: true
        text: "`hashpartitioning(a, b, 7)`"
        feedback:
          en: The keys matter, and the number of partitions does not.
          zh: 要紧的是键，分区数无关紧要。
      - id: round-robin
        text: "`RoundRobinPartitioning(200)`"
        feedback:
          en: Rows are dealt out evenly, whatever their keys. Having 200 partitions meets no need.
          zh: 行被平均分发，与键无关。有 200 个分区并不能满足任何要求。
  - id: count
    kind: predict
    ask: exchanges
    query: |
      SELECT $keys, count(*) AS n
      FROM transactions t
      JOIN users u ON t.userId = u.userId
      GROUP BY $keys
      $order
    vary:
      keys: [u.userId, u.age, "t.userId, t.status", "u.age, t.status"]
      order: ["", ORDER BY n]
    expect: [2, 3, 4]
  - id: places
    kind: predict
    ask: exchangePlaces
    query: |
      SELECT c.country, count(*) AS n
      FROM users u
      JOIN cities c ON u.cityId = c.cityId
      GROUP BY c.country
      ORDER BY n
