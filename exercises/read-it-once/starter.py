stats = transactions.groupBy("userId").agg(
    F.sum("price").alias("spent"), F.sum("volume").alias("units")
)
spenders = stats.where(col("spent") > 300).select("userId")
bulk = stats.where(col("units") > 12).select("userId")
spenders.union(bulk).distinct()
