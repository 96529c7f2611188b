title:
  en: Which operator?
  zh: 会是哪个算子？
questions:
  - id: two-offers
    kind: choice
    prompt:
      en: Both SpecialLimits and BasicOperators can plan a limit. Why does SpecialLimits get the top five?
      zh: SpecialLimits 和 BasicOperators 都能规划 limit。为什么“取前五”归了 SpecialLimits？
    options:
      - id: first
        correct: true
        text:
          en: It stands earlier in the list of strategies.
          zh: 它在策略列表里排得更靠前。
        feedback:
          en: The first offer is taken, so special cases stand before general ones.
          zh: Spark 采用第一个答案，所以特殊情况排在一般情况之前。
      - id: cheaper
        text:
          en: Its plan has the lower estimated cost.
          zh: 它的估算代价更低。
        feedback:
          en: Its plan is cheaper, but Spark never works that out. It takes the first offer.
          zh: 它的计划确实更省，但 Spark 从不去算，只是采用第一个答案。
      - id: large
        text:
          en: The table is too large to be sorted in memory.
          zh: 表太大，没法在内存里排序。
        feedback:
          en: Size plays no part here. A table of 1 KB gets the same operator.
          zh: 这里与大小无关，1 KB 的表也会得到同一个算子。

  - id: aggregate-sorts
    kind: predict
    ask: sorts
    query: SELECT cityId, $aggregate FROM users GROUP BY cityId
    vary:
      aggregate: [max(age), min(signupDate), avg(age), collect_set(email), max(email), min(name)]
    expect: [0, 2]
    explanation:
      en: The smallest or largest string so far has no fixed size, so it takes a `SortAggregate`. The partial and the final one each need a Sort. The hash aggregates need none.
      zh: 当前最小或最大的字符串不是定长的，所以要用 `SortAggregate`，部分聚合和最终聚合各需要一个 Sort。两种哈希聚合则不需要。

  - id: partial-rows
    kind: number
    prompt:
      en: 50 tasks read a million users each, and count them by city. Every task sees all 8 cities. How many rows go through the Exchange?
      zh: 50 个 task 各读取一百万个用户，并按城市计数。每个 task 都会遇到全部 8 个城市。有多少行会经过 Exchange？
    answer: 400
    mistakes:
      - answer: 50000000
        feedback:
          en: The partial aggregate comes before the Exchange. Only its results are sent.
          zh: 部分聚合在 Exchange 之前，发出去的只有它的结果。
      - answer: 8
        feedback:
          en: That is the final result. Before the shuffle, each task has its own count for each city.
          zh: 那是最终结果。shuffle 之前，每个 task 对每个城市都有自己的计数。
    explanation:
      en: Each of the 50 tasks sends one partial count for each of the 8 cities.
      zh: 50 个 task，每个都为 8 个城市各发出一个部分计数。
