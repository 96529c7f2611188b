val report = transactions
  .repartition(400)
  .where(year($"txDate") === 2024)
  .join(broadcast(users), "userId")
  .join(refunds, "txId")
  .join(items, "itemId")
  .groupBy("userId", "name", "category")
  .agg(sum($"amount").as("refunded"))
