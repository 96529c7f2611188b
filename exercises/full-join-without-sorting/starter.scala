val audit = transactions
  .join(refunds, transactions("txId") === refunds("txId"), "full")
  .select(transactions("txId"), $"price", $"refundId", $"amount")
