val report = transactions
  .where($"txDate".between("2024-01-01", "2024-12-31"))
  .join(users, "userId")
  .join(broadcast(refunds), "txId")
  .join(broadcast(items), "itemId")
  .groupBy("userId", "name", "category")
  .agg(sum($"amount").as("refunded"))
