march = transactions.where(
    (F.year("txDate") == 2024) & (F.month("txDate") == 3)
).select("txId", "price")
