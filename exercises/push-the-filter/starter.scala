val march = transactions
  .where(year($"txDate") === 2024 && month($"txDate") === 3)
  .select("txId", "price")
