SELECT u.name, t.txId
FROM users u
JOIN transactions t ON t.userId = u.userId OR t.txDate = u.signupDate
