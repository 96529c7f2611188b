SELECT userId, max(date_format(txDate, 'yyyy-MM')) AS lastMonth
FROM transactions
GROUP BY userId
