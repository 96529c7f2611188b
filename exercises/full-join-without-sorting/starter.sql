SELECT t.txId, t.price, r.refundId, r.amount
FROM transactions t
FULL JOIN refunds r ON t.txId = r.txId
