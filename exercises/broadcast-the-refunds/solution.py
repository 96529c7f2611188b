ledger = (
    transactions.join(F.broadcast(refunds), "txId", "left")
    .select("txId", "price", "amount", "reason")
)
