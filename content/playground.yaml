# The query that the playground opens on, in each language.
sql: |-
  SELECT u.name, u.age, SUM(t.price * t.volume) AS revenue
  FROM transactions t
  JOIN users u ON t.userId = u.userId
  WHERE u.age < 30 AND u.gender = 'M'
  GROUP BY u.name, u.age
python: |-
  from pyspark.sql import functions as F

  young = users.filter((F.col("age") < 30) & (F.col("gender") == "M"))

  revenue = (
      transactions.join(young, "userId")
      .groupBy("name", "age")
      .agg(F.sum(F.col("price") * F.col("volume")).alias("revenue"))
  )
scala: |-
  val young = users.filter($"age" < 30 && $"gender" === "M")

  val revenue = transactions
    .join(young, Seq("userId"))
    .groupBy("name", "age")
    .agg(sum($"price" * $"volume").as("revenue"))
