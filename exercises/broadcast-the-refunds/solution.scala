val ledger = transactions
  .join(broadcast(refunds), Seq("txId"), "left")
  .select("txId", "price", "amount", "reason")
