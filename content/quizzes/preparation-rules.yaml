title:
  en: Who adds what?
  zh: 谁加了什么？
questions:
  - id: who-shuffles
    kind: choice
    prompt:
      en: A plan has an `Exchange` under each side of a `SortMergeJoin`. What put them there?
      zh: 某个计划里，`SortMergeJoin` 的两侧下面各有一个 `Exchange`。是谁加上去的？
    options:
      - id: rule
        correct: true
        text:
          en: A preparation rule, after the join had been picked
          zh: 一条准备规则，在连接选定之后
        feedback:
          en: EnsureRequirements adds them, wherever an input is not yet as the join needs it.
          zh: 只要输入还不符合连接的要求，EnsureRequirements 就会加上它们。
      - id: strategy
        text:
          en: JoinSelection, as part of picking a shuffled join
          zh: JoinSelection，这是选择 shuffle 类连接的一部分
        feedback:
          en: JoinSelection returns the join alone. The Spark plan phase shows it with no Exchange.
          zh: JoinSelection 只返回连接本身。在 Spark 计划阶段，它下面没有 Exchange。
      - id: optimizer
        text:
          en: The optimizer, when it found both tables large
          zh: 优化器，在它发现两张表都很大的时候
        feedback:
          en: The optimized plan does not yet say which join will run, so it cannot know what the join needs.
          zh: 优化后的计划还没说用哪种连接，自然不知道连接需要什么。
  - id: order
    kind: order
    prompt:
      en: Put these in the order in which Spark applies them.
      zh: 按 Spark 应用的先后顺序排列。
    steps:
      - { id: join, text: JoinSelection }
      - { id: ensure, text: EnsureRequirements }
      - { id: sorts, text: RemoveRedundantSorts }
      - { id: codegen, text: CollapseCodegenStages }
    explanation:
      en: Each needs the one before. The join says what it requires, the Sorts are added, needless ones go, and what remains is compiled.
      zh: 每一步都依赖前一步：连接提出要求，加上 Sort，去掉多余的，最后编译剩下的。
  - id: sorts
    kind: predict
    ask: sorts
    query: |
      SELECT $hint u.userId, t.price
      FROM users u
      JOIN transactions t ON u.userId = t.userId
      SORT BY $column
    vary:
      hint: ["", "/*+ SHUFFLE_HASH(u) */"]
      column: [userId, price]
    expect: [1, 2, 3]
