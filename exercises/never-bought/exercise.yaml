kind: tune
title:
  en: Users who never bought
  zh: 从没买过东西的用户
task:
  en: |
    The author took care of nulls on both sides, and Spark still broadcasts every transaction's `userId`.

    Get the same rows with no large broadcast.
  zh: |
    作者已经在两侧都处理了 null，Spark 却仍然广播每一笔交易的 `userId`。

    请在没有大广播的前提下得到同样的行。
goals:
  - { goal: broadcastSize, atMost: 10MB }
hints:
  - en: No hint or threshold moves a null-aware anti join. The query has to ask in another way.
    zh: 任何提示或阈值都改变不了感知 null 的反连接，查询得换一种问法。
  - en: Try `NOT EXISTS`. What does it do with a user whose own id is null?
    zh: 试试 `NOT EXISTS`。它会怎样对待自己的 id 是 null 的用户？
explanation:
  en: "`NOT EXISTS` is a plain anti join. A null on the right matches nothing, so that test can go. A null on the left matches nothing either, and would be kept, so that test must stay."
  zh: "`NOT EXISTS` 是普通的反连接。右侧的 null 匹配不上任何行，所以那个判断可以去掉；左侧的 null 同样匹配不上，因而会被保留，所以那个判断必须留着。"
alternatives:
  - code: SELECT name FROM users u LEFT ANTI JOIN transactions t ON t.userId = u.userId WHERE u.userId IS NOT NULL
wrong:
  - code: SELECT name FROM users u WHERE NOT EXISTS (SELECT 1 FROM transactions t WHERE t.userId = u.userId)
    fails: rows
    feedback:
      en: A user with a null id matches no transaction, so an anti join keeps that user. The original does not.
      zh: id 为 null 的用户匹配不上任何交易，所以反连接会保留他，而原查询不会。
