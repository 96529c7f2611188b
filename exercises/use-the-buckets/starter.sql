SELECT u.userId, u.name, sum(t.price) AS spent
FROM (SELECT /*+ REPARTITION(userId) */ * FROM transactions) t
JOIN users u ON t.userId = u.userId
GROUP BY u.userId, u.name
