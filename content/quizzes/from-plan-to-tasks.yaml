title:
  en: Stages and tasks
  zh: stage 与 task
questions:
  - id: order
    kind: order
    prompt:
      en: You call `collect()`, with adaptive execution off. Put what follows in order.
      zh: 你在关闭自适应执行的情况下调用了 `collect()`。请把随后发生的事按顺序排列。
    steps:
      - id: prepare
        text:
          en: Preparation rules add the Exchanges.
          zh: 准备规则加上 Exchange。
      - id: rdds
        text:
          en: The operators build their RDDs.
          zh: 各算子构建自己的 RDD。
      - id: stages
        text:
          en: The scheduler cuts the work into stages.
          zh: 调度器把工作切成 stage。
      - id: tasks
        text:
          en: Executors run tasks.
          zh: executor 运行 task。
    explanation:
      en: All but the last happen on the driver.
      zh: 除了最后一步，其余都发生在 driver 上。
  - id: tasks
    kind: number
    prompt:
      en: Two tables, each with 16 buckets on the key, get a sort-merge join with no Exchange. `spark.sql.shuffle.partitions` is 200. How many tasks run in all?
      zh: 两张表都按连接键分成 16 个桶，它们的排序归并连接没有 Exchange。`spark.sql.shuffle.partitions` 是 200。一共会运行多少个 task？
    answer: 16
    mistakes:
      - answer: 200
        feedback:
          en: That setting applies to Exchanges, and there is none.
          zh: 那个配置只对 Exchange 起作用，而这里没有 Exchange。
      - answer: 32
        feedback:
          en: With no shuffle between them, both scans are in the join's stage. One task reads a bucket of each table.
          zh: 中间没有 shuffle，两个扫描都在连接所在的 stage 里。一个 task 从每张表各读一个桶。
      - answer: 48
        feedback:
          en: The scans are not stages of their own. Only a shuffle starts a new stage.
          zh: 扫描并不自成 stage，只有 shuffle 才会开启新的 stage。
    explanation:
      en: There is one stage. Each task reads, sorts and merges one pair of buckets.
      zh: 只有一个 stage。每个 task 读取、排序并归并一对桶。
  - id: boundaries
    kind: predict
    ask: exchanges
    language: python
    prompt:
      en: Each shuffle starts a new stage. How many shuffles does this plan have?
      zh: 每次 shuffle 都会开启一个新的 stage。这个计划有几次 shuffle？
    query: |
      joined = transactions.join(users, "userId").select("txId", "name")
      joined.$method(8)
    vary:
      method: [coalesce, repartition]
    sizes:
      users: [5MB, 400MB]
    expect: [0, 1, 2, 3]
