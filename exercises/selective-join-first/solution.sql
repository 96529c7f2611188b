SELECT t.txId, c.city
FROM users u
JOIN cities c ON u.cityId = c.cityId
JOIN transactions t ON t.userId = u.userId
WHERE c.population < 100000
