kind: tune
title:
  en: Reconcile without sorting
  zh: 不排序的对账
task:
  en: |
    An audit lists every transaction and every refund, matched where they can be. It sorts both tables to do so.

    Get rid of the Sorts, and hold only the refunds in memory. The result must stay the same.
  zh: |
    一份审计报表要列出所有交易和所有退款，能对上的就配成一行。为此它把两张表都排了序。

    请去掉 Sort，并且只把退款放进内存。查询结果不能改变。
permit: [spark.sql.join.preferSortMergeJoin]
conf: { spark.sql.adaptive.enabled: false }
goals:
  - { goal: operators, id: sorts, name: Sort, atMost: 0 }
  - { goal: build, table: refunds }
hints:
  - en: Two joins hash. Which of them can keep the unmatched rows of both sides?
    zh: 有两种连接用到哈希。哪一种能保留两侧未匹配的行？
  - en: Put the `SHUFFLE_HASH` hint on the side to build.
    zh: 把 `SHUFFLE_HASH` 提示加在要构建的那一侧。
explanation:
  en: No broadcast hash join can do a full outer join, however small a side is. A shuffled hash join can, because each refund is in one task, which knows whether it was matched.
  zh: 不管某一侧多小，广播哈希连接都做不了全外连接。shuffle 哈希连接可以，因为每笔退款只在一个 task 里，这个 task 知道它有没有匹配过。
alternatives:
  - replace: SELECT /*+ SHUFFLE_HASH(r) */
    with: SET spark.sql.join.preferSortMergeJoin = false; SELECT
wrong:
  - replace: SHUFFLE_HASH(r)
    with: SHUFFLE_HASH(t)
    fails: build
    feedback:
      en: The hinted side is the one that is held in memory. Hint the smaller.
      zh: 带提示的一侧会被放进内存，应该提示较小的那一侧。
  - replace: FULL JOIN
    with: LEFT JOIN
    fails: rows
    feedback:
      en: A refund without a transaction is just what an audit should find, and a left join drops it.
      zh: 没有对应交易的退款正是审计要找的，左连接却把它丢掉了。
