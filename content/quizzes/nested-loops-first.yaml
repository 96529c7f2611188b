title:
  en: Predict
  zh: 先猜一猜
questions:
  - id: either
    kind: predict
    ask: join
    query: |
      SELECT t.txId, r.reviewId
      FROM transactions t
      JOIN reviews r ON t.userId = r.userId OR t.itemId = r.itemId
    expect: [CartesianProduct]
