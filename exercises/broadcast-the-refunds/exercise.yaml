kind: tune
title:
  en: Leave the large table where it is
  zh: 让大表留在原地
task:
  en: |
    To put each refund beside its transaction, this query shuffles every transaction. `refunds` is 30 MB, which your cluster can hold with ease.

    Get rid of both shuffles. Every transaction must still be in the result.
  zh: |
    为了把退款列在对应的交易旁边，这个查询把所有交易都 shuffle 了一遍。`refunds` 只有 30 MB，你的集群完全放得下。

    请去掉两次 shuffle。每笔交易都必须仍然出现在结果里。
permit: [spark.sql.autoBroadcastJoinThreshold]
conf: { spark.sql.adaptive.enabled: false }
goals:
  - { goal: exchanges, atMost: 0 }
  - { goal: build, table: refunds }
hints:
  - en: Why does Spark not broadcast `refunds` by itself? Which side may a left join broadcast?
    zh: Spark 为什么不主动广播 `refunds`？左连接可以广播哪一侧？
  - en: Write `/*+ BROADCAST(alias) */` after `SELECT`, or wrap a DataFrame in `broadcast(…)`.
    zh: 在 `SELECT` 后面写 `/*+ BROADCAST(别名) */`，或者用 `broadcast(…)` 包住 DataFrame。
explanation:
  en: The refunds were over the threshold, but on a side that may be broadcast. A hint changes this one join. Raising the threshold works too, and affects every join in the session.
  zh: 退款表超过了阈值，但它位于允许广播的一侧。提示只影响这一个连接；调高阈值也行，但会影响会话里的所有连接。
alternatives:
  - replace: SELECT /*+ BROADCAST(r) */
    with: SET spark.sql.autoBroadcastJoinThreshold = 50MB; SELECT
wrong:
  - replace: LEFT JOIN
    with: JOIN
    fails: rows
    feedback:
      en: An inner join drops each transaction that has no refund.
      zh: 内连接会丢掉所有没有退款的交易。
