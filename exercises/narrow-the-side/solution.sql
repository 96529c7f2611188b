SELECT t.txId, u.hasEmail
FROM transactions t
JOIN (SELECT userId, email IS NOT NULL AS hasEmail FROM users) u
  ON t.userId = u.userId
