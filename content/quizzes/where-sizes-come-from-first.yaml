title:
  en: Predict
  zh: 先猜一猜
questions:
  - id: one-user
    kind: predict
    ask: join
    query: |
      SELECT t.txId, u.*
      FROM transactions t
      JOIN users u ON t.userId = u.userId
      WHERE u.email = 'ada1@example.com'
    expect: [SortMergeJoin]
