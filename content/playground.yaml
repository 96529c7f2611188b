sql: |
  SELECT u.name, u.age, SUM(t.price * t.volume) AS revenue
  FROM transactions t
  JOIN users u ON t.userId = u.userId
  WHERE u.age < 30 AND u.gender = 'M'
  GROUP BY u.name, u.age
python: |
  revenue = (
      transactions.join(users, "userId")
      .where((col("age") < 30) & (col("gender") == "M"))
      .groupBy("name", "age")
      .agg(F.sum(col("price") * col("volume")).alias("revenue"))
  )
scala: |
  val revenue = transactions
    .join(users, "userId")
    .where($"age" < 30 && $"gender" === "M")
    .groupBy("name", "age")
    .agg(sum($"price" * $"volume").as("revenue"))
