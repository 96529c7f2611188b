title:
  en: Predict
  zh: 先猜一猜
questions:
  - id: last-join
    kind: predict
    ask: join
    of: [items, transactions]
    prompt:
      en: Which operator joins `transactions` to the rest?
      zh: 把 `transactions` 与其余部分连接起来的是哪个算子？
    query: |
      SELECT c.country, i.category, sum(t.price) AS sales
      FROM items i
      JOIN suppliers s ON s.itemId = i.itemId
      JOIN cities c ON c.cityId = s.cityId
      JOIN transactions t ON t.itemId = i.itemId
      GROUP BY c.country, i.category
    expect: [SortMergeJoin]
