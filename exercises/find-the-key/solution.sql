SELECT u.userId, count(*) AS sales
FROM users u
JOIN transactions t ON t.txDate = date_add(u.signupDate, 7)
GROUP BY u.userId
