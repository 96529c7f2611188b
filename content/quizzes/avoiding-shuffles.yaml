title:
  en: Count the shuffles
  zh: 数一数 shuffle
questions:
  - id: buckets
    kind: predict
    ask: exchanges
    prompt:
      en: Tables whose names end in `_bucketed` have 16 buckets on `userId`. How many shuffles does this plan have?
      zh: 名字以 `_bucketed` 结尾的表按 `userId` 分成 16 个桶。这个计划有几次 shuffle？
    query: |
      SELECT $key, sum(t.price)
      FROM $left t
      JOIN $right u ON t.userId = u.userId
      GROUP BY $key
    vary:
      left: [transactions, transactions_bucketed]
      right: [users, users_bucketed]
      key: [u.userId, u.age]
    expect: [0, 1, 2, 3]
  - id: more-tasks
    kind: choice
    prompt:
      en: A sort-merge join of two plain tables runs in 200 tasks. Which change gives it 800, with no extra shuffle?
      zh: 两张普通表的排序归并连接有 200 个 task。哪种改法能让它变成 800 个，又不增加 shuffle？
    options:
      - id: setting
        correct: true
        text:
          en: Set `spark.sql.shuffle.partitions` to 800
          zh: 把 `spark.sql.shuffle.partitions` 设为 800
        feedback:
          en: The join's own Exchanges then make 800 partitions.
          zh: 连接自己的 Exchange 就会产生 800 个分区。
      - id: before
        text:
          en: Call `repartition(800)` on both of the inputs first
          zh: 先对两侧输入都调用 `repartition(800)`
        feedback:
          en: Round robin satisfies no join. Both sides are shuffled again, into 200.
          zh: 轮流分发满足不了连接，两侧还会再被 shuffle 成 200 个分区。
      - id: after
        text:
          en: Call `repartition(800)` on the result of the join
          zh: 对连接的结果调用 `repartition(800)`
        feedback:
          en: That adds a shuffle above the join, which has already run in 200 tasks.
          zh: 这是在连接上面再加一次 shuffle，而连接早已用 200 个 task 跑完了。
  - id: repartition
    kind: predict
    ask: exchanges
    language: python
    query: |
      spread = transactions.repartition($columns)
      spread.groupBy("userId", "itemId").agg(F.sum("price"))
    vary:
      columns: ['"userId"', '"itemId", "userId"', '"userId", "itemId", "txDate"', "50"]
    expect: [1, 2]
