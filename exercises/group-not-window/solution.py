totals = transactions.groupBy("itemId").agg(F.sum("volume").alias("sold"))
