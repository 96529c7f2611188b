stats = transactions.groupBy("userId").agg(
    F.sum("price").alias("spent"), F.sum("volume").alias("units")
)
stats.where((col("spent") > 300) | (col("units") > 12)).select("userId")
