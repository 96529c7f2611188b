SELECT u.userId, u.name, sum(t.price) AS spent
FROM transactions_bucketed t
JOIN users_bucketed u ON t.userId = u.userId
GROUP BY u.userId, u.name
