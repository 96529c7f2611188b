title:
  en: Predict
  zh: 先猜一猜
questions:
  - id: reviewer
    kind: choice
    prompt:
      en: You rewrite the report as the reviewer asks. What happens to the work that Spark does?
      zh: 你照评审人的意见改写了报表。Spark 要做的工作会怎样变化？
    options:
      - id: same
        correct: true
        text:
          en: It stays exactly as it was.
          zh: 和原来一样。
        feedback:
          en: Spark had already made both changes. The plans below show how.
          zh: 这两处改动 Spark 早就做了，看下面的计划就知道。
      - id: fewer-rows
        text:
          en: Fewer rows reach the join.
          zh: 进入连接的行变少了。
        feedback:
          en: They would, if Spark ran the steps in the order that you wrote them. Does it?
          zh: 如果 Spark 按你写的顺序执行，确实会这样。可它是这么做的吗？
      - id: fewer-columns
        text:
          en: Fewer columns are read.
          zh: 读取的列变少了。
        feedback:
          en: Spark sees the whole query before it reads anything, so it knows which columns are used.
          zh: Spark 在读数据之前就看到了整个查询，知道会用到哪些列。
      - id: more
        text:
          en: It grows by two subqueries.
          zh: 多了两个子查询的开销。
        feedback:
          en: A subquery in `FROM` is not run or stored separately. It becomes part of the same tree.
          zh: "`FROM` 里的子查询不会单独执行或保存，它只是同一棵树的一部分。"
