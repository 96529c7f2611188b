title:
  en: Predict
  zh: 先猜一猜
questions:
  - id: sorts
    kind: predict
    ask: sorts
    query: SELECT t.txId, u.name FROM transactions t JOIN users u ON t.userId = u.userId
    expect: [2]
