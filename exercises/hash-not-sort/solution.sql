SELECT userId, date_format(max(txDate), 'yyyy-MM') AS lastMonth
FROM transactions
GROUP BY userId
