SELECT u.name, t.txId
FROM users u
JOIN transactions t ON t.userId = u.userId
UNION ALL
SELECT u.name, t.txId
FROM users u
JOIN transactions t ON t.txDate = u.signupDate AND NOT coalesce(t.userId = u.userId, false)
