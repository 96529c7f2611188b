kind: tune
title:
  en: Find the hidden key
  zh: 找出藏着的连接键
task:
  en: |
    For each user, this counts the shop's sales on the day a week after they signed up. The condition has an `=`, yet the plan is a Cartesian product.

    Rewrite the condition so that the join has keys. The result must stay the same.
  zh: |
    这个查询为每个用户统计其注册满一周那天全店的交易笔数。条件里明明有 `=`，计划却是笛卡尔积。

    请改写条件，让连接有连接键。查询结果不能改变。
conf: { spark.sql.adaptive.enabled: false }
goals:
  - { goal: operators, id: products, name: CartesianProduct, atMost: 0 }
  - { goal: operators, id: loops, name: BroadcastNestedLoopJoin, atMost: 0 }
hints:
  - en: Which tables does the left half of the `=` use?
    zh: 等号左边用到了哪几张表？
  - en: "`date_add(day, 7)` is the date a week after `day`."
    zh: "`date_add(day, 7)` 是 `day` 之后一周的日期。"
explanation:
  en: Each side can now compute its key alone, so rows can be hashed and sorted by it. Spark does not rearrange an equation for you.
  zh: 现在每一侧都能独自算出自己的键，于是可以按它哈希和排序。Spark 不会替你移项。
alternatives:
  - replace: t.txDate = date_add(u.signupDate, 7)
    with: date_sub(t.txDate, 7) = u.signupDate
wrong:
  - replace: t.txDate = date_add(u.signupDate, 7)
    with: date_add(t.txDate, 7) = u.signupDate
    fails: rows
    feedback:
      en: That has keys, but it finds the sales a week before the user signed up.
      zh: 这样有连接键了，但找到的是用户注册前一周的交易。
  - code: |
      SELECT /*+ BROADCAST(u) */ u.userId, count(*) AS sales
      FROM users u JOIN transactions t ON datediff(t.txDate, u.signupDate) = 7
      GROUP BY u.userId
    fails: loops
    feedback:
      en: A broadcast changes how the rows meet. Every pair is still tested.
      zh: 广播改变的只是行怎样相遇，每一对仍然都要判断。
