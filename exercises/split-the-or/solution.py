by_user = transactions.join(reviews, "userId").select("txId", "reviewId")
by_item = transactions.join(reviews, "itemId").select("txId", "reviewId")

pairs = by_user.union(by_item).distinct()
