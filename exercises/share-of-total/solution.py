total = transactions.agg(F.sum("price").alias("total"))
shares = transactions.crossJoin(total).select("txId", (col("price") / col("total")).alias("share"))
