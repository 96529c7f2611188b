SELECT t.txId, c.city
FROM transactions t
JOIN users u ON t.userId = u.userId
JOIN cities c ON u.cityId = c.cityId
WHERE c.population < 100000
