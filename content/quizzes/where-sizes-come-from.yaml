title:
  en: Estimate like Spark
  zh: 像 Spark 一样估算
questions:
  - id: width
    kind: number
    prompt:
      en: A table of 120 MiB has an `int`, a `bigint` and two strings. A query filters out nine rows in ten, and keeps only the `int`. What is the estimate?
      zh: 一张 120 MiB 的表有一个 `int` 列、一个 `bigint` 列和两个字符串列。查询过滤掉十分之九的行，并且只保留 `int` 列。估算大小是多少？
    answer: 24
    unit: MiB
    mistakes:
      - answer: 2.4
        feedback:
          en: The width is right, but a filter leaves the estimate as it is.
          zh: 行宽算对了，但过滤不会改变估算。
      - answer: 30
        feedback:
          en: Columns count by the width of their types, and each row has 8 bytes more.
          zh: 各列按类型的宽度计算，而且每行还要另加 8 字节。
      - answer: 12
        feedback:
          en: The filter counts for nothing. Scale by the width of a row.
          zh: 过滤完全不计入，应该按行宽缩放。
      - answer: 120
        feedback:
          en: The filter changes nothing, but dropping columns does.
          zh: 过滤确实没有影响，但去掉列是有影响的。
    explanation:
      en: A row goes from 8 + 4 + 8 + 20 + 20 = 60 bytes to 8 + 4 = 12, which is a fifth.
      zh: 行宽从 8 + 4 + 8 + 20 + 20 = 60 字节变成 8 + 4 = 12 字节，是原来的五分之一。

  - id: side
    kind: predict
    ask: join
    prompt:
      en: A whole row of `users` counts as 84 bytes. Which join does Spark choose?
      zh: "`users` 的一整行按 84 字节计。Spark 会选哪种连接？"
    query: |
      SELECT *
      FROM transactions
      JOIN ($side) u USING (userId)
    vary:
      side:
        - SELECT userId FROM users
        - SELECT userId, age FROM users
        - SELECT * FROM users LIMIT 1000
        - SELECT * FROM users WHERE age = 99
        - SELECT userId, name FROM users WHERE age = 99
    sizes:
      users: 42MB
    expect: [BroadcastHashJoin, SortMergeJoin]

  - id: stale
    kind: choice
    prompt:
      en: A table's files have grown to 5 GB, but Spark still broadcasts it, with no hint and the default threshold. What is the likeliest cause?
      zh: 一张表的文件已经涨到 5 GB，可是在没有提示、阈值也是默认值的情况下，Spark 仍然对它做广播哈希连接。最可能的原因是什么？
    options:
      - id: stored
        correct: true
        text:
          en: It was analyzed when it was small.
          zh: 它在还很小的时候被分析过。
        feedback:
          en: A stored size beats the files, however old it is.
          zh: 存下来的大小不管多旧，都优先于文件。
      - id: filter
        text:
          en: A filter keeps few of its rows.
          zh: 有个过滤条件只留下了很少的行。
        feedback:
          en: Unless it is on a partition column, a filter leaves the estimate alone.
          zh: 除非针对的是分区列，否则过滤不会改变估算。
      - id: unknown
        text:
          en: It has never been analyzed at all.
          zh: 它从来没有被分析过。
        feedback:
          en: Then Spark would use the files' size, or assume that it is huge.
          zh: 那样的话，Spark 会用文件大小，或者假定它非常大。
      - id: relative
        text:
          en: The other side is a hundred times larger.
          zh: 另一侧比它大一百倍。
        feedback:
          en: The threshold is a fixed size. Being the smaller side is not enough.
          zh: 阈值是个固定的大小，仅仅是较小的一侧还不够。
