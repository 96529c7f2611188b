SELECT txId,
  sum(price) OVER (PARTITION BY userId, itemId) AS onItem,
  sum(price) OVER (PARTITION BY userId, txDate) AS onDay
FROM transactions
