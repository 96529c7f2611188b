SELECT /*+ REPARTITION(4) */ t.txId, u.name
FROM transactions t
JOIN users u ON t.userId = u.userId
WHERE t.price > 100
