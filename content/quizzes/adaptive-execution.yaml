title:
  en: What changes at run time?
  zh: 运行时会变什么？
questions:
  - id: can
    kind: choice
    multiple: true
    prompt:
      en: Which of these can AQE do, with default settings?
      zh: 在默认配置下，AQE 能做到哪些事？
    options:
      - id: broadcast
        correct: true
        text:
          en: Broadcast a side that proves small
          zh: 广播实测很小的一侧
        feedback:
          en: The measured size goes down the same ladder.
          zh: 实测的大小会沿同一条阶梯再走一遍。
      - id: merge
        correct: true
        text:
          en: Run fewer tasks than the Exchange says
          zh: 运行比 Exchange 所写更少的 task
        feedback:
          en: It coalesces small neighbouring partitions.
          zh: 它会合并相邻的小分区。
      - id: reorder
        text:
          en: Join the most selective table first
          zh: 先连接过滤性最强的表
        feedback:
          en: The order of the joins stays. Reordering by cost belongs to the cost-based optimizer.
          zh: 连接顺序不会变。按代价调整顺序是 CBO 的事。
      - id: window
        text:
          en: Spread a window without keys over many tasks
          zh: 把没有键的窗口分散到许多 task
        feedback:
          en: The window requires all its rows in one partition, whatever their size.
          zh: 不管数据多大，这种窗口都要求所有行在同一个分区。
  - id: limit
    kind: number
    prompt:
      en: The median partition of a join's input is 80 MiB. Above what size does AQE call a partition skewed?
      zh: 某个连接输入的分区中位数是 80 MiB。分区超过多大，AQE 才认为它倾斜？
    answer: 400
    unit: MiB
    mistakes:
      - answer: 256
        feedback:
          en: That is one of the two tests. It must also be above five times the median.
          zh: 这只是两个条件之一，它还必须大于中位数的五倍。
    explanation:
      en: It must pass both 256 MiB and 5 × 80 MiB, so the larger one counts.
      zh: 它必须同时超过 256 MiB 和 5 × 80 MiB，所以取较大者。
  - id: initial
    kind: predict
    ask: join
    prompt:
      en: AQE is on, and exactly one user has this address. Which join does `explain()` show before the query runs?
      zh: AQE 已开启，而且恰好只有一个用户使用这个邮箱。查询运行之前，`explain()` 显示的是哪种连接？
    query: |
      SELECT t.txId, u.name
      FROM transactions t
      JOIN users u ON t.userId = u.userId
      WHERE u.email = 'ada1@example.com'
    sizes:
      users: { from: 2MB, to: 900MB }
    expect: [BroadcastHashJoin, SortMergeJoin]
