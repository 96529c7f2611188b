title:
  en: Read the stars
  zh: 读懂星号
questions:
  - id: stages
    kind: number
    prompt:
      en: |
        How many stages run this plan?

        ```plan
        *(3) Project
        +- Window
           +- *(2) Sort
              +- Exchange hashpartitioning(userId, 200)
                 +- *(1) Filter
                    +- *(1) ColumnarToRow
                       +- FileScan parquet
        ```
      zh: |
        这个计划要用几个 stage 来运行？

        ```plan
        *(3) Project
        +- Window
           +- *(2) Sort
              +- Exchange hashpartitioning(userId, 200)
                 +- *(1) Filter
                    +- *(1) ColumnarToRow
                       +- FileScan parquet
        ```
    answer: 2
    mistakes:
      - answer: 3
        feedback:
          en: That is the number of pipelines. The `Window` ends a pipeline, but moves no rows between tasks.
          zh: 那是流水线的条数。`Window` 会切断流水线，但不会在 task 之间搬运行。
      - answer: 1
        feedback:
          en: There is one Exchange, with a stage on each side of it.
          zh: Exchange 只有一个，但它的上下各有一个 stage。
    explanation:
      en: One Exchange makes two stages. The Sort, the Window and the Project run in the same tasks.
      zh: 一个 Exchange 分出两个 stage。Sort、Window 和 Project 在同一批 task 里运行。
  - id: ends
    kind: choice
    multiple: true
    prompt:
      en: A row passes up through each of these. Which of them end the pipeline that it was in?
      zh: 一行数据向上经过下列算子。哪些会终止它原先所在的流水线？
    options:
      - id: merge
        correct: true
        text: "`SortMergeJoin`"
        feedback:
          en: It has a star, but each of its children is a separate pipeline.
          zh: 它自己有星号，但每个子节点都是单独的流水线。
      - id: python
        correct: true
        text: "`BatchEvalPython`"
        feedback:
          en: The row leaves the JVM, so the loop cannot go on.
          zh: 行要离开 JVM，循环无法继续。
      - id: broadcast
        text:
          en: "`BroadcastHashJoin`, on its streamed side"
          zh: "`BroadcastHashJoin` 的流式侧"
        feedback:
          en: The lookup happens inside the same loop.
          zh: 查找就在同一个循环里完成。
      - id: partial
        text:
          en: A partial `HashAggregate`
          zh: 做部分聚合的 `HashAggregate`
        feedback:
          en: It shares its child's number. The Exchange above it is what ends the pipeline.
          zh: 它和子节点编号相同。终止流水线的是它上面的 Exchange。
  - id: none
    kind: choice
    prompt:
      en: You call `explain()` on a join in Spark 4.1, and no line has a star. What is the likeliest reason?
      zh: 你在 Spark 4.1 里对一个连接调用 `explain()`，没有一行带星号。最可能的原因是什么？
    options:
      - id: adaptive
        correct: true
        text:
          en: The query has not been run yet.
          zh: 这个查询还没有运行过。
        feedback:
          en: Adaptive execution generates code stage by stage, as it runs.
          zh: 自适应执行是边运行边逐个 stage 生成代码的。
      - id: off
        text:
          en: Code generation is off by default.
          zh: 代码生成默认是关闭的。
        feedback:
          en: It is on by default. Only its timing has changed.
          zh: 它默认开启，变的只是生成的时机。
      - id: join
        text:
          en: Joins cannot generate code.
          zh: 连接不能生成代码。
        feedback:
          en: The revenue report's join has a star, and so would the filters under any join.
          zh: 收入报表的连接就带星号；而且不论哪种连接，它下面的过滤也会带。
