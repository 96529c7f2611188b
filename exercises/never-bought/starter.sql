SELECT name
FROM users u
WHERE u.userId IS NOT NULL
  AND u.userId NOT IN (SELECT userId FROM transactions WHERE userId IS NOT NULL)
