title:
  en: Predict
  zh: 先猜一猜
questions:
  - id: by-name
    kind: predict
    ask: join
    query: |
      SELECT /*+ BROADCAST(users) */ u.name, u.age, SUM(t.price * t.volume) AS revenue
      FROM transactions t
      JOIN users u ON t.userId = u.userId
      WHERE u.age < 30 AND u.gender = 'M'
      GROUP BY u.name, u.age
    expect: [SortMergeJoin]
