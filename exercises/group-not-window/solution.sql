SELECT itemId, sum(volume) AS sold
FROM transactions
GROUP BY itemId
