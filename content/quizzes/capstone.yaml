title:
  en: Four tables at a glance
  zh: 一眼看懂四表连接
questions:
  - id: shuffles
    kind: predict
    ask: exchanges
    query: |
      SELECT $key, sum(t.price) AS sales
      FROM transactions t
      JOIN items i ON i.itemId = t.itemId
      JOIN users u ON u.userId = t.userId
      JOIN cities c ON c.cityId = u.cityId
      GROUP BY $key
    vary:
      key: [c.country, "u.userId, c.country"]
    sizes:
      users: [5MB, 400MB]
    expect: [1, 2, 3]
  - id: growth
    kind: choice
    prompt:
      en: A table with no stored statistics has a `BROADCAST` hint. It grows from 5 MiB to 20 GiB. What happens to the join?
      zh: 一张没有存储统计信息的表带着 `BROADCAST` 提示，从 5 MiB 涨到了 20 GiB。这个连接会怎样？
    options:
      - id: fails
        correct: true
        text:
          en: It is still planned as a broadcast, and fails.
          zh: 仍被规划为广播，然后失败。
        feedback:
          en: The hint's step comes before any size is looked at, and Spark refuses to send a broadcast that large.
          zh: 提示那一步排在任何大小判断之前，而这么大的广播 Spark 会拒绝发送。
      - id: threshold
        text:
          en: It becomes a sort-merge join at the threshold.
          zh: 超过阈值后变成排序归并连接。
        feedback:
          en: That is what happens without the hint.
          zh: 那是没有提示时的情况。
      - id: adaptive
        text:
          en: AQE measures it, and switches to a shuffled join.
          zh: AQE 实测之后改用 shuffle 类连接。
        feedback:
          en: AQE does not take back a broadcast, and its ladder starts with the same hint.
          zh: AQE 不会撤回广播，而且它的阶梯同样从这个提示开始。
