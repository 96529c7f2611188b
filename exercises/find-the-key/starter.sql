SELECT u.userId, count(*) AS sales
FROM users u
JOIN transactions t ON datediff(t.txDate, u.signupDate) = 7
GROUP BY u.userId
