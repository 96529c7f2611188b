SELECT /*+ SHUFFLE_HASH(u) */ u.name, u.age, SUM(t.price * t.volume) AS revenue
FROM transactions t
JOIN users u ON t.userId = u.userId
WHERE u.age < 30 AND u.gender = 'M'
GROUP BY u.name, u.age
