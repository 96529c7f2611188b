SELECT /*+ BROADCAST(r, i) */
  u.userId, u.name, i.category, sum(r.amount) AS refunded
FROM transactions t
JOIN users u ON u.userId = t.userId
JOIN refunds r ON r.txId = t.txId
JOIN items i ON i.itemId = t.itemId
WHERE t.txDate >= DATE '2024-01-01' AND t.txDate < DATE '2025-01-01'
GROUP BY u.userId, u.name, i.category
