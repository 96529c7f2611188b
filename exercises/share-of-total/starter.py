total = F.sum("price").over(Window.partitionBy())
shares = transactions.select("txId", (col("price") / total).alias("share"))
