title:
  en: Which side travels?
  zh: 被送走的是哪一侧？
questions:
  - id: side
    kind: predict
    ask: buildSide
    query: SELECT * FROM $tables USING (itemId)
    vary:
      tables:
        - items JOIN transactions
        - transactions JOIN items
        - items LEFT JOIN transactions
        - transactions LEFT JOIN items
        - items RIGHT JOIN transactions
        - transactions FULL JOIN items
        - transactions LEFT ANTI JOIN items
        - items LEFT SEMI JOIN transactions
    expect: [left, right, neither]

  - id: memory
    kind: choice
    multiple: true
    prompt:
      en: A broadcast hash join runs out of memory. Which of these could help?
      zh: 一个广播哈希连接把内存耗尽了。下面哪些做法可能有用？
    options:
      - id: columns
        correct: true
        text:
          en: Use fewer columns of the build side
          zh: 少用构建侧的几列
        feedback:
          en: The hash table holds every column that is needed later.
          zh: 后面要用到的每一列都存放在哈希表里。
      - id: filter
        correct: true
        text:
          en: Filter out more rows of the build side
          zh: 多过滤掉构建侧的一些行
        feedback:
          en: The filter runs before the broadcast, so the table shrinks.
          zh: 过滤在广播之前执行，哈希表会随之变小。
      - id: executors
        text:
          en: Add more executors of the same size
          zh: 增加同样规格的 executor
        feedback:
          en: Each one needs the whole table. More executors only means more copies.
          zh: 每个 executor 都需要整张表，executor 越多只是副本越多。
      - id: partitions
        text:
          en: Raise the number of shuffle partitions
          zh: 调大 shuffle 分区数
        feedback:
          en: This join has no shuffle, and the table is never split.
          zh: 这种连接没有 shuffle，哈希表也从不拆分。
