val ledger = transactions
  .join(refunds, Seq("txId"), "left")
  .select("txId", "price", "amount", "reason")
