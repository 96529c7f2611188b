title:
  en: Read it from the bottom
  zh: 从下往上读
questions:
  - id: flow
    kind: order
    prompt:
      en: |
        In what order does a row meet these operators? Put the first one first.

        ```text
        Sort [name#1 ASC NULLS FIRST], true, 0
        +- Exchange rangepartitioning(name#1 ASC NULLS FIRST, 200)
           +- Filter isnotnull(name#1)
              +- FileScan csv [name#1]
        ```
      zh: |
        一行数据会按什么顺序经过这些算子？最先经过的排在最前。

        ```text
        Sort [name#1 ASC NULLS FIRST], true, 0
        +- Exchange rangepartitioning(name#1 ASC NULLS FIRST, 200)
           +- Filter isnotnull(name#1)
              +- FileScan csv [name#1]
        ```
    steps:
      - id: scan
        text: "`FileScan`"
      - id: filter
        text: "`Filter`"
      - id: exchange
        text: "`Exchange`"
      - id: sort
        text: "`Sort`"
    explanation:
      en: Rows start at the most deeply indented line. The top line gives the result.
      zh: 数据从缩进最深的一行出发，最上面一行给出结果。

  - id: filter-twice
    kind: choice
    prompt:
      en: A scan shows `LessThan(age,30)` under `PushedFilters`, yet a `Filter` above it tests `age < 30` again. Why?
      zh: 扫描的 `PushedFilters` 里已经有 `LessThan(age,30)`，上面却还有一个 `Filter` 再判断一次 `age < 30`。为什么？
    options:
      - id: blocks
        correct: true
        text:
          en: The reader skips whole blocks, and may still return older users.
          zh: 读取器只是整块跳过，仍可能返回年龄更大的用户。
        feedback:
          en: A pushed filter saves reading. The `Filter` is what makes the result exact.
          zh: 下推的条件用来少读数据，保证结果准确的是 `Filter`。
      - id: failed
        text:
          en: The pushdown failed, so Spark has to test each row itself.
          zh: 下推失败了，所以 Spark 退回到自己逐行判断。
        feedback:
          en: A test that cannot be pushed is missing from `PushedFilters`. This one is there.
          zh: 无法下推的条件不会出现在 `PushedFilters` 里，而这个条件出现了。
      - id: display
        text:
          en: The line is only printed for the record, and does no work at run time.
          zh: 这一行只是打印出来备查，运行时并不做事。
        feedback:
          en: This `Filter` runs, on every row that the reader returns.
          zh: 这个 `Filter` 是要运行的，读取器返回的每一行它都要判断。

  - id: misspelt
    kind: choice
    shuffle: false
    prompt:
      en: You run `SELECT nmae FROM users`. When does it fail?
      zh: 执行 `SELECT nmae FROM users`，它会在什么时候报错？
    options:
      - id: parse
        text:
          en: During parsing
          zh: 解析时
        feedback:
          en: The grammar is fine. The parser does not know which columns exist.
          zh: 语法没有问题，而解析器并不知道有哪些列。
      - id: analyze
        correct: true
        text:
          en: During analysis
          zh: 分析时
        feedback:
          en: The analyzer looks each name up, and finds no `nmae`.
          zh: 分析器逐个查找名称，却找不到 `nmae`。
      - id: optimize
        text:
          en: During optimization
          zh: 优化时
        feedback:
          en: The optimizer only gets plans whose names have all been found.
          zh: 交给优化器的计划，所有名称都已经找到了。
      - id: run
        text:
          en: When the first file is read
          zh: 读第一个文件时
        feedback:
          en: Spark knows the table's columns before it runs a task. Even `explain()` would fail.
          zh: Spark 在运行 task 之前就知道表有哪些列，连 `explain()` 都会报错。

  - id: shuffles
    kind: predict
    ask: exchanges
    prompt:
      en: How many shuffles does this need? Ask whether a task can finish the job with its own partition alone.
      zh: 这个查询需要几次 shuffle？想一想：一个 task 只靠自己的分区能不能把活干完。
    query: $query
    vary:
      query:
        - SELECT upper(name) FROM users WHERE age > 60
        - SELECT price * volume FROM transactions WHERE status = 'paid'
        - SELECT cityId, count(*) FROM users GROUP BY cityId
        - SELECT itemId, sum(volume) FROM transactions GROUP BY itemId
    expect: [0, 1]
    explanation:
      en: Filtering and computing look at one row at a time. A total needs rows from every partition, so they must be moved.
      zh: 过滤和计算一次只看一行。汇总则要用到各个分区的行，所以必须搬动数据。
