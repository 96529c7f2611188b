SELECT t.txId, u.email IS NOT NULL AS hasEmail
FROM transactions t
JOIN users u ON t.userId = u.userId
