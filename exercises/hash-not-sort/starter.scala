val lastMonths = transactions
  .groupBy("userId")
  .agg(max(date_format($"txDate", "yyyy-MM")).as("lastMonth"))
