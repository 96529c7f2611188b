last_months = transactions.groupBy("userId").agg(
    F.date_format(F.max("txDate"), "yyyy-MM").alias("lastMonth")
)
