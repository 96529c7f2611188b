SELECT txId, price / (SELECT sum(price) FROM transactions) AS share
FROM transactions
