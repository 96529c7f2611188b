kind: repair
title:
  en: Feed the merge
  zh: 给归并备好输入
task:
  en: |
    This query finds purchases that a user made on the day that they signed up, so the join has two keys. Its inputs are neither shuffled nor sorted.

    Add what the merge needs, and nothing else.
  zh: |
    这个查询要找出用户在注册当天的购买记录，所以连接有两个键。它的输入既没有 shuffle，也没有排序。

    请加上归并所需的算子，别的都不要加。
query: |
  SELECT *
  FROM transactions t
  JOIN users u ON t.userId = u.userId AND t.txDate = u.signupDate
hints:
  - en: The join's line lists the left keys, and then the right keys. Each side needs its own, in that order.
    zh: 连接那一行先列出左侧的键，再列出右侧的键。每一侧都要用自己的键，顺序保持一致。
  - en: Rows flow upwards, and a shuffle loses their order. Sort after it.
    zh: 行自下而上流动，而 shuffle 会打乱顺序，所以要在它之后排序。
explanation:
  en: Each side is hashed by its two keys, so that partners share a task, and then sorted by them, so that the cursors never need to go back. The names differ between the sides. What counts is that the keys correspond.
  zh: 每一侧先按两个键哈希，让匹配的行进入同一个 task；再按这两个键排序，让游标不必后退。两侧的列名可以不同，关键是键要一一对应。
alternatives:
  - code: |
      SortMergeJoin
      Sort [userId, txDate]
      Exchange hashpartitioning(userId, txDate, 32)
      Filter
      FileScan
      Sort [userId, signupDate]
      Exchange hashpartitioning(userId, signupDate, 32)
      Filter
      FileScan
wrong:
  - code: |
      SortMergeJoin
      Exchange hashpartitioning(userId, txDate)
      Sort [userId, txDate]
      Filter
      FileScan
      Exchange hashpartitioning(userId, signupDate)
      Sort [userId, signupDate]
      Filter
      FileScan
    fails: lean
    feedback:
      en: These Sorts run before the shuffle, which mixes the rows up again. Put each one above its Exchange.
      zh: 这两个 Sort 在 shuffle 之前执行，排好的行又被打乱了。请把它们放到各自的 Exchange 上面。
