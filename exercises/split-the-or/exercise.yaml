kind: tune
title:
  en: Split the OR
  zh: 拆开 OR
task:
  en: |
    This is the job that ran all night. It lists each distinct pair of a transaction and a review that share a user or an item.

    Get the same rows with joins that have keys.
  zh: |
    这就是那个跑了一整夜的作业。它列出用户相同或商品相同的交易和评论，每一对只列一次。

    请改用有连接键的连接，得到同样的结果。
conf: { spark.sql.adaptive.enabled: false }
goals:
  - { goal: operators, id: products, name: CartesianProduct, atMost: 0 }
  - { goal: operators, id: loops, name: BroadcastNestedLoopJoin, atMost: 0 }
hints:
  - en: Each half of the `OR` would give keys on its own.
    zh: "`OR` 的每一半单独拿出来都能提供连接键。"
  - en: Write two joins, and combine their rows. What should happen to a pair that both of them find?
    zh: 写两个连接，再合并结果。如果某一对被两个连接都找到了，该怎么办？
explanation:
  en: The plan is longer and has more shuffles, but its work now follows the number of matches, and not the product of the two tables. `UNION` removes the pairs that were found twice.
  zh: 计划变长了，shuffle 也更多了，但工作量现在取决于匹配的数量，而不再是两张表行数的乘积。`UNION` 去掉了被找到两次的行对。
alternatives:
  - code: |
      SELECT DISTINCT * FROM (
        SELECT txId, reviewId FROM transactions JOIN reviews USING (itemId)
        UNION ALL
        SELECT txId, reviewId FROM transactions JOIN reviews USING (userId)
      )
wrong:
  - replace: UNION
    with: UNION ALL
    fails: rows
    feedback:
      en: A pair with the same user and the same item is found by both joins, and now comes out twice.
      zh: 用户和商品都相同的行对会被两个连接同时找到，现在输出了两次。
