kind: tune
title:
  en: Few files, many tasks
  zh: 文件要少，task 要多
task:
  en: |
    The result must end in four partitions, to be written as four files. As it stands, four tasks do the whole join.

    Keep the four partitions at the end, and give the sort-merge join its 200 tasks.
  zh: |
    结果最终必须是四个分区，以便写成四个文件。照现在的写法，整个连接只由四个 task 完成。

    请保留最后的四个分区，同时让这个排序归并连接有 200 个 task。
conf: { spark.sql.adaptive.enabled: false }
goals:
  - goal: operators
    id: narrow
    name: Coalesce
    atMost: 0
    label:
      en: Nothing narrows the join's stage
      zh: 连接所在的 stage 没有被收窄
  - goal: operators
    id: four
    name: Exchange
    containing: "4), REPARTITION"
    atLeast: 1
    label:
      en: The result is put in four partitions
      zh: 结果被放进四个分区
  - goal: operators
    id: wide
    name: Exchange
    containing: userId, 200
    atLeast: 2
    label:
      en: The join reads 200 partitions
      zh: 连接读取 200 个分区
  - goal: sameShape
    id: place
    label:
      en: The change of partitions comes after the join
      zh: 分区数在连接之后才改变
hints:
  - en: The number of tasks can change only at a stage boundary.
    zh: task 的数量只能在 stage 的边界处改变。
explanation:
  en: The extra shuffle is the price of running the join wide and the write narrow. It is worth paying when the join is much more work than moving its result.
  zh: 多出的这次 shuffle，是“连接宽、写出窄”的代价。当连接的工作量远大于搬运其结果时，这个代价值得付。
alternatives:
  - code: SELECT /*+ REPARTITION(4) */ txId, name FROM transactions JOIN users USING (userId) WHERE price > 100
wrong:
  - code: |
      SELECT t.txId, u.name
      FROM (SELECT /*+ REPARTITION(4) */ * FROM transactions) t
      JOIN users u ON t.userId = u.userId WHERE t.price > 100
    fails: place
    feedback:
      en: Below the join, the four partitions are undone by the join's own Exchange.
      zh: 放在连接下面的话，这四个分区会被连接自己的 Exchange 重新打散。
