SELECT t.txId, r.reviewId
FROM transactions t JOIN reviews r ON t.userId = r.userId
UNION
SELECT t.txId, r.reviewId
FROM transactions t JOIN reviews r ON t.itemId = r.itemId
