by_item = Window.partitionBy("itemId")

totals = transactions.select(
    "itemId", F.sum("volume").over(by_item).alias("sold")
).distinct()
