SELECT txId, price / sum(price) OVER () AS share
FROM transactions
