title:
  en: Predict
  zh: 先猜一猜
questions:
  - id: shuffles
    kind: predict
    ask: exchanges
    query: SELECT t.txId, i.title FROM transactions t JOIN items i ON t.itemId = i.itemId
    expect: [0]
