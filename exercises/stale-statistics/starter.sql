SELECT t.txId, s.supplier
FROM transactions t
JOIN suppliers s ON t.itemId = s.itemId
