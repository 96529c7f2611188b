SELECT /*+ BROADCAST(u), BROADCAST(refunds) */
  u.userId, u.name, i.category, sum(r.amount) AS refunded
FROM (SELECT /*+ REPARTITION(400) */ * FROM transactions) t
JOIN users u ON u.userId = t.userId
JOIN refunds r ON r.txId = t.txId
JOIN items i ON i.itemId = t.itemId
WHERE year(t.txDate) = 2024
GROUP BY u.userId, u.name, i.category
