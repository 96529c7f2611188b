val lastMonths = transactions
  .groupBy("userId")
  .agg(date_format(max($"txDate"), "yyyy-MM").as("lastMonth"))
