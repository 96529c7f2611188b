SELECT /*+ BROADCAST(r) */ t.txId, t.price, r.amount, r.reason
FROM transactions t
LEFT JOIN refunds r ON t.txId = r.txId
