val march = transactions
  .where($"txDate" >= "2024-03-01" && $"txDate" < "2024-04-01")
  .select("txId", "price")
