report = (
    transactions.where(col("txDate").between("2024-01-01", "2024-12-31"))
    .join(users, "userId")
    .join(F.broadcast(refunds), "txId")
    .join(F.broadcast(items), "itemId")
    .groupBy("userId", "name", "category")
    .agg(F.sum("amount").alias("refunded"))
)
