SELECT DISTINCT itemId, sum(volume) OVER (PARTITION BY itemId) AS sold
FROM transactions
