title:
  en: Predict
  zh: 先猜一猜
questions:
  - id: both
    kind: predict
    ask: join
    query: |
      SELECT /*+ BROADCAST(i), MERGE(t) */ t.txId, i.title
      FROM transactions t
      JOIN items i ON t.itemId = i.itemId
    expect: [BroadcastHashJoin]
