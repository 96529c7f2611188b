SELECT txId, price
FROM transactions
WHERE txDate >= DATE '2024-03-01' AND txDate < DATE '2024-04-01'
