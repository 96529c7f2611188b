title:
  en: Predict
  zh: 先猜一猜
questions:
  - id: spread
    kind: predict
    ask: exchanges
    language: python
    query: |
      spread = transactions.repartition(400)
      spread.join(users, "userId").select("txId", "name")
    expect: [3]
