val audit = transactions
  .join(refunds.hint("shuffle_hash"), transactions("txId") === refunds("txId"), "full")
  .select(transactions("txId"), $"price", $"refundId", $"amount")
