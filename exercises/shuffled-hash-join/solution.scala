val youngMen = users.where($"age" < 30 && $"gender" === "M")

val revenue = transactions
  .join(youngMen.hint("shuffle_hash"), "userId")
  .groupBy("name", "age")
  .agg(sum($"price" * $"volume").as("revenue"))
