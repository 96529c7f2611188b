last_months = transactions.groupBy("userId").agg(
    F.max(F.date_format("txDate", "yyyy-MM")).alias("lastMonth")
)
