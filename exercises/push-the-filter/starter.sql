SELECT txId, price
FROM transactions
WHERE year(txDate) = 2024 AND month(txDate) = 3
