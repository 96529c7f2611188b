title:
  en: Settled, or still open?
  zh: 定了，还是没定？
questions:
  - id: settled
    kind: choice
    multiple: true
    prompt:
      en: Which of these can you read from an optimized logical plan?
      zh: 从优化后的逻辑计划里，能读出下面哪些信息？
    options:
      - id: type
        correct: true
        text:
          en: Whether a join is inner or outer
          zh: 连接是内连接还是外连接
        feedback:
          en: The type decides which rows come out, so it belongs to the logical plan.
          zh: 类型决定输出哪些行，所以属于逻辑计划。
      - id: order
        correct: true
        text:
          en: Which two tables are joined first
          zh: 哪两张表先连接
        feedback:
          en: That is the shape of the tree, and physical planning keeps it.
          zh: 这就是树的形状，物理规划不会改变它。
      - id: algorithm
        text:
          en: Whether a join hashes or sorts its rows
          zh: 连接用的是哈希还是排序
        feedback:
          en: The logical `Join` names no algorithm. That is chosen next.
          zh: 逻辑上的 `Join` 不指定算法，那是下一步才选的。
      - id: shuffles
        text:
          en: How many shuffles there will be
          zh: 一共会有几次 shuffle
        feedback:
          en: That depends on the operators, which have not been picked yet.
          zh: 这取决于用哪些算子，而算子还没选。

  - id: outer
    kind: choice
    prompt:
      en: A query reads `users u LEFT JOIN transactions t ON u.userId = t.userId`. Which clause turns it into an inner join?
      zh: 查询里写着 `users u LEFT JOIN transactions t ON u.userId = t.userId`。加上哪个子句会让它变成内连接？
    options:
      - id: right
        correct: true
        text: "`WHERE t.price > 100`"
        feedback:
          en: A padded row has a null price, and fails the test. So none needs to be made.
          zh: 补 null 的行价格是 null，通不过判断，也就不必生成。
      - id: left
        text: "`WHERE u.age > 60`"
        feedback:
          en: This tests the left side. A user over 60 without transactions is still kept.
          zh: 这判断的是左侧。60 岁以上而没有交易的用户仍会保留。
      - id: is-null
        text: "`WHERE t.price IS NULL`"
        feedback:
          en: The padded rows pass this test, so they must still be made.
          zh: 补 null 的行恰好能通过这个判断，所以仍然要生成。
      - id: in-on
        text: "`AND t.price > 100`"
        feedback:
          en: In the `ON` clause, a test only decides what counts as a match. Users without one are kept.
          zh: 写在 `ON` 里的条件只决定什么算匹配，没有匹配的用户照样保留。
