val youngMen = users.where($"age" < 30 && $"gender" === "M")

val revenue = transactions
  .join(youngMen, "userId")
  .groupBy("name", "age")
  .agg(sum($"price" * $"volume").as("revenue"))
