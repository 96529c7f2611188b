kind: tune
title:
  en: Read it once
  zh: 只读一遍
task:
  en: |
    `stats` is defined once, but `transactions` is read and shuffled twice, and the `UNION` shuffles again to remove duplicates.

    Get the same users from one scan and one shuffle.
  zh: |
    `stats` 只定义了一次，`transactions` 却被读取并 shuffle 了两次，`UNION` 为了去重还要再 shuffle 一次。

    请只用一次扫描、一次 shuffle 得到同样的用户。
conf: { spark.sql.adaptive.enabled: false }
goals:
  - { goal: operators, id: scans, name: FileScan, atMost: 1 }
  - { goal: exchanges, atMost: 1 }
hints:
  - en: Compare the two scans. Each branch reads only the columns that it uses, so neither can reuse the other.
    zh: 比较两个扫描。每个分支只读自己用到的列，所以谁也复用不了谁。
  - en: "`stats` has one row for each user. Can one filter keep the users of both branches?"
    zh: "`stats` 里每个用户只有一行。能不能用一个过滤同时留下两个分支的用户？"
explanation:
  en: Column pruning had left one sum in each branch, so their Exchanges differed. A query that uses `stats` once does not depend on reuse at all.
  zh: 列裁剪让每个分支只剩下一个总和，两个 Exchange 因此不同。只用一次 `stats` 的查询完全不必依赖复用。
alternatives:
  - code: SELECT userId FROM transactions GROUP BY userId HAVING sum(volume) > 12 OR sum(price) > 300
wrong:
  - replace: OR units
    with: AND units
    fails: rows
    feedback:
      en: The union keeps a user who passes either test.
      zh: union 会保留满足任意一个条件的用户。
