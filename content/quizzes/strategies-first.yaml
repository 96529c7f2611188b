title:
  en: Predict
  zh: 先猜一猜
questions:
  - id: top-five
    kind: predict
    ask: sorts
    query: SELECT txId, price FROM transactions ORDER BY price DESC LIMIT 5
    expect: [0]
