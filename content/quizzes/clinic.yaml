title:
  en: Your diagnosis
  zh: 由你来诊断
questions:
  - id: condition
    kind: predict
    ask: join
    query: |
      SELECT t.txId, u.name
      FROM transactions t
      $type users u
        ON t.userId = u.userId $word t.txDate $sign u.signupDate
    vary:
      type: [JOIN, LEFT JOIN]
      word: [AND, OR]
      sign: ["=", ">"]
    expect: [SortMergeJoin, CartesianProduct, BroadcastNestedLoopJoin]
  - id: subquery
    kind: predict
    ask: join
    query: |
      SELECT name FROM users
      WHERE userId $test (SELECT userId FROM transactions)
    vary:
      test: [IN, NOT IN]
    expect: [BroadcastHashJoin, SortMergeJoin]
  - id: cast
    kind: choice
    prompt:
      en: Two tables have 16 buckets on `id`, yet their join shuffles. One Exchange reads `hashpartitioning(cast(id as bigint), 16)`. What would remove it?
      zh: 两张表都按 `id` 分成 16 个桶，连接时却仍有 shuffle，其中一个 Exchange 是 `hashpartitioning(cast(id as bigint), 16)`。怎样才能去掉它？
    options:
      - id: rewrite
        correct: true
        text:
          en: Rewrite one table with the other's type of `id`
          zh: 重写其中一张表，让 `id` 的类型与另一张一致
        feedback:
          en: An `int` and a `bigint` of equal value hash differently, so the buckets on disk do not line up.
          zh: 数值相等的 `int` 和 `bigint` 哈希值不同，所以磁盘上的桶对不上。
      - id: other-side
        text:
          en: Cast the other side's `id` to `int` in the condition
          zh: 在连接条件里把另一侧的 `id` 转成 `int`
        feedback:
          en: That moves the Exchange to the other side. A cast column is no longer the bucket column.
          zh: 那只是把 Exchange 挪到了另一侧。转换过的列就不再是分桶列了。
      - id: count
        text:
          en: Set `spark.sql.shuffle.partitions` to the 16 of the buckets
          zh: 把 `spark.sql.shuffle.partitions` 设成与桶数相同的 16
        feedback:
          en: The counts already agree. It is the keys that differ.
          zh: 分区数本来就一致，不一致的是键。
