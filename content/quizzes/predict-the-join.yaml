title:
  en: Think like the planner
  zh: 像规划器一样思考
questions:
  - id: operator
    kind: predict
    ask: join
    query: |
      SELECT $hint *
      FROM transactions t
      $type users u ON t.userId = u.userId
    vary:
      hint: ["", "", "/*+ BROADCAST(u) */", "/*+ SHUFFLE_HASH(u) */", "/*+ MERGE(u) */"]
      type: [JOIN, LEFT JOIN, RIGHT JOIN, FULL JOIN]
    sizes:
      users: { from: 1MB, to: 200MB }
    expect: [BroadcastHashJoin, ShuffledHashJoin, SortMergeJoin]

  - id: ladder
    kind: order
    prompt:
      en: For a join with keys, put Spark's checks in the order that it makes them.
      zh: 对于有连接键的连接，请按 Spark 检查的先后顺序排列。
    steps:
      - id: broadcast-hint
        text: { en: Is there a `BROADCAST` hint on a legal side?, zh: 合法的一侧有没有 `BROADCAST` 提示？ }
      - id: merge-hint
        text: { en: Is there a `MERGE` hint?, zh: 有没有 `MERGE` 提示？ }
      - id: small
        text: { en: Is a legal side small enough to broadcast?, zh: 合法的一侧是否小到可以广播？ }
      - id: sort-merge
        text: { en: Can the two sides be sorted and merged?, zh: 两侧能否排序后归并？ }
    explanation:
      en: Every hint comes before any size, and among hints, broadcast comes first.
      zh: 所有提示都先于大小判断；各种提示之中，广播排在最前。

  - id: threshold
    kind: number
    prompt:
      en: By default, what is the largest estimated size at which Spark broadcasts a side unasked?
      zh: 在默认配置下，一侧的估算大小最多是多少，Spark 就会主动广播它？
    answer: 10
    unit: MiB
    mistakes:
      - answer: 200
        feedback: { en: That is the default number of shuffle partitions., zh: 那是默认的 shuffle 分区数。 }
    explanation:
      en: "`spark.sql.autoBroadcastJoinThreshold` is 10,485,760 bytes, and a side of exactly that size is still broadcast."
      zh: "`spark.sql.autoBroadcastJoinThreshold` 是 10,485,760 字节，恰好等于这个大小的一侧仍会被广播。"
