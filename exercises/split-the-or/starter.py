t, r = transactions, reviews

pairs = (
    t.join(r, (t.userId == r.userId) | (t.itemId == r.itemId))
    .select("txId", "reviewId")
    .distinct()
)
