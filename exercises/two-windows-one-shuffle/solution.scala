val totals = transactions.repartition($"userId").select(
  $"txId",
  sum($"price").over(Window.partitionBy("userId", "itemId")).as("onItem"),
  sum($"price").over(Window.partitionBy("userId", "txDate")).as("onDay")
)
