ledger = (
    transactions.join(refunds, "txId", "left")
    .select("txId", "price", "amount", "reason")
)
