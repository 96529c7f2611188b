SELECT name
FROM users u
WHERE u.userId IS NOT NULL
  AND NOT EXISTS (SELECT 1 FROM transactions t WHERE t.userId = u.userId)
