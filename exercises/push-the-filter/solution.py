march = transactions.where(
    (col("txDate") >= "2024-03-01") & (col("txDate") < "2024-04-01")
).select("txId", "price")
