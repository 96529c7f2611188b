SELECT /*+ BROADCAST(u), MERGE(r), SHUFFLE_HASH(r) */ elders.name, t.txId, r.amount
FROM transactions t
JOIN (SELECT * FROM users u WHERE u.age > 90) elders ON t.userId = elders.userId
JOIN refunds r ON t.txId = r.txId
