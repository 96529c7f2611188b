val large = transactions.where($"price" > 100)
large.join(users, "userId").select("txId", "name").coalesce(4)
