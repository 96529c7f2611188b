kind: tune
title:
  en: Either of two keys
  zh: 两个键，满足其一
task:
  en: |
    This pairs each user with the transactions that are theirs, or were made on the day that they signed up. It tries every pair.

    Get the same rows from joins that have keys. A pair that matches both ways must appear once, and any column may be null.
  zh: |
    这个查询把每个用户与“属于他的交易”或“他注册当天发生的交易”配对，为此尝试了所有的行对。

    请用有连接键的连接得到同样的行。两种方式都匹配的行对只能出现一次，而且任何列都可能是 null。
goals:
  - { goal: operators, id: product, name: CartesianProduct, atMost: 0 }
  - { goal: operators, id: loop, name: BroadcastNestedLoopJoin, atMost: 0 }
hints:
  - en: Write one join for each half of the `OR`, and put `UNION ALL` between them.
    zh: 为 `OR` 的每一半各写一个连接，再用 `UNION ALL` 合起来。
  - en: The second join must skip what the first found. `a <> b` is not true when one is null, but `NOT coalesce(a = b, false)` is.
    zh: 第二个连接必须跳过第一个已找到的行对。有一方是 null 时 `a <> b` 不成立，而 `NOT coalesce(a = b, false)` 成立。
explanation:
  en: Each half has keys, and the test that keeps them apart is only an extra condition on the second join. Two shuffled joins cost far less than one product of large tables.
  zh: 每一半都有连接键，用来避免重复的判断只是第二个连接上的附加条件。两个 shuffle 连接远比两张大表的一次笛卡尔积便宜。
alternatives:
  - replace: NOT coalesce(t.userId = u.userId, false)
    with: (t.userId <> u.userId OR t.userId IS NULL OR u.userId IS NULL)
wrong:
  - replace: NOT coalesce(t.userId = u.userId, false)
    with: t.userId <> u.userId
    fails: rows
    feedback:
      en: Check the pairs at the edges. One that matches both ways must appear once, and one that matches by date must stay even if an id is null.
      zh: 检查一下边界情况：两种方式都匹配的行对只能出现一次；按日期匹配的行对，即使 id 是 null 也必须保留。
  - replace: NOT coalesce(t.userId = u.userId, false)
    with: NOT (t.userId <=> u.userId)
    fails: rows
    feedback:
      en: To `<=>`, two null ids are equal, so the second join skips that pair. But the first join uses `=`, and never found it.
      zh: 在 `<=>` 看来，两个为 null 的 id 是相等的，所以第二个连接跳过了这一对。可第一个连接用的是 `=`，并没有找到它。
