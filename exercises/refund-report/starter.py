report = (
    transactions.repartition(400)
    .where(F.year("txDate") == 2024)
    .join(F.broadcast(users), "userId")
    .join(refunds, "txId")
    .join(items, "itemId")
    .groupBy("userId", "name", "category")
    .agg(F.sum("amount").alias("refunded"))
)
