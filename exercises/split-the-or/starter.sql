SELECT DISTINCT t.txId, r.reviewId
FROM transactions t
JOIN reviews r ON t.userId = r.userId OR t.itemId = r.itemId
