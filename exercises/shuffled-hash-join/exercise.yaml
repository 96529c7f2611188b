kind: tune
title:
  en: Join without sorting
  zh: 不排序的连接
task:
  en: |
    The revenue query sorts every transaction just to join it. `users` is too large to broadcast, but one partition of it fits in memory with ease.

    Make Spark use a shuffled hash join that builds its hash table from `users`. The result must stay the same.
  zh: |
    收入报表仅仅为了做连接，就把所有交易排了一遍序。`users` 太大，不能广播，但它的一个分区放进内存绰绰有余。

    请让 Spark 改用 shuffle 哈希连接，并用 `users` 建哈希表。查询结果不能改变。
permit: [spark.sql.join.preferSortMergeJoin]
scenarios:
  - id: today
    label: { en: Today, zh: 现在 }
  - id: next-year
    label: { en: Next year, zh: 明年 }
    sizes: { users: 1GB, transactions: 30GB }
goals:
  - { goal: join, of: [transactions, users], operator: ShuffledHashJoin, weight: 2 }
  - { goal: build, of: [transactions, users], table: users }
hints:
  - en: Open "Why this join?". Two steps of the ladder can pick a shuffled hash join. What stops each?
    zh: 打开“为何选这种连接？”。阶梯上有两步可以选出 shuffle 哈希连接，它们各自卡在哪里？
  - en: A hint names the side to build. In SQL it stands right after `SELECT`, as `/*+ NAME(alias) */`. On a DataFrame it is `.hint("name")`.
    zh: 提示要指明构建侧。在 SQL 里，它紧跟在 `SELECT` 之后，写作 `/*+ NAME(别名) */`；在 DataFrame 上写作 `.hint("name")`。
  - en: The hint is called `SHUFFLE_HASH`.
    zh: 这个提示叫 `SHUFFLE_HASH`。
explanation:
  en: Both sides are still shuffled, but both Sorts are gone. The hint works at any size, so it is up to you to know that a partition of `users` fits in memory. Setting `spark.sql.join.preferSortMergeJoin` to false also works, and leaves that check to Spark.
  zh: 两侧仍然要 shuffle，但两个 Sort 都消失了。提示不看大小，所以 `users` 的一个分区能否放进内存要由你来把关。把 `spark.sql.join.preferSortMergeJoin` 设为 false 也行，那样就由 Spark 来检查。
alternatives:
  - replace: SELECT /*+ SHUFFLE_HASH(u) */
    with: SET spark.sql.join.preferSortMergeJoin = false; SELECT
  - code: |
      WITH young AS (SELECT * FROM users WHERE gender = 'M' AND age <= 29)
      SELECT /*+ shuffle_hash(young) */ name, age, SUM(volume * price) revenue
      FROM young JOIN transactions USING (userId)
      GROUP BY 1, 2
wrong:
  - replace: SHUFFLE_HASH(u)
    with: SHUFFLE_HASH(users)
    fails: join
    feedback:
      en: Once a table has an alias, a hint finds it only by that alias.
      zh: 表一旦有了别名，提示就只能通过别名找到它。
  - replace: SHUFFLE_HASH(u)
    with: SHUFFLE_HASH(t)
    fails: build
    feedback:
      en: The hinted side is the one held in memory, and `transactions` is by far the larger.
      zh: 带提示的一侧会被放进内存，而 `transactions` 要大得多。
  - replace: SHUFFLE_HASH(u)
    with: BROADCAST(u)
    fails: join
    feedback:
      en: That is a hash join too, but it sends all of `users` to every executor.
      zh: 这也是哈希连接，但它会把整张 `users` 表发给每个 executor。
