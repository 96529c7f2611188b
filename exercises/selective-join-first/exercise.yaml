kind: tune
title:
  en: Join in a better order
  zh: 换个更好的连接顺序
task:
  en: |
    Few users live in a city of under 100,000 people. But this query joins all transactions to all users before it looks at the cities.

    Reorder it so that `users` meets `cities` first, and `transactions` joins what is left. Change nothing but the order. The result must stay the same.
  zh: |
    住在 10 万人口以下城市的用户很少。可这个查询先把全部交易和全部用户连接起来，然后才去看城市。

    请调整顺序，让 `users` 先和 `cities` 连接，再拿剩下的行去连接 `transactions`。只改顺序，查询结果不能改变。
conf: { spark.sql.adaptive.enabled: false }
goals:
  - goal: sameShape
    label:
      en: "`users` is joined to `cities` first, and to `transactions` after that"
      zh: "`users` 先连接 `cities`，再连接 `transactions`"
hints:
  - en: The lowest join in the plan runs first. Which two tables does it have now?
    zh: 计划里位置最低的连接最先执行。它现在连接的是哪两张表？
  - en: Spark keeps your order. Start from `users`, and name `transactions` last.
    zh: Spark 会沿用你写的顺序。从 `users` 写起，把 `transactions` 放在最后。
explanation:
  en: The join with `cities` now sits below the Exchange of `users`, so only the users in small cities are shuffled, and the large join makes far fewer rows. The optimizer pushed the filter down in both versions, but the order was yours to choose.
  zh: 与 `cities` 的连接现在位于 `users` 的 Exchange 之下，所以只有小城市的用户参与 shuffle，大连接产生的行也少得多。两种写法里优化器都下推了过滤，但顺序得由你来选。
alternatives:
  - code: |
      WITH locals AS (SELECT userId, city FROM cities JOIN users USING (cityId) WHERE population < 100000)
      SELECT txId, city FROM transactions JOIN locals USING (userId)
wrong:
  - code: |
      SELECT t.txId, c.city
      FROM users u JOIN transactions t ON t.userId = u.userId
      LEFT JOIN cities c ON u.cityId = c.cityId AND c.population < 100000
    fails: rows
    feedback:
      en: A left join keeps the users of large cities too. Change the order of the joins, and leave their types alone.
      zh: 左连接会把大城市的用户也留下。要改的是连接的顺序，不是类型。
