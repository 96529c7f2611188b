totals = transactions.repartition("userId").select(
    "txId",
    F.sum("price").over(Window.partitionBy("userId", "itemId")).alias("onItem"),
    F.sum("price").over(Window.partitionBy("userId", "txDate")).alias("onDay"),
)
