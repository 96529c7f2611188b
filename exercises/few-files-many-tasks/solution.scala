val large = transactions.where($"price" > 100)
large.join(users, "userId").select("txId", "name").repartition(4)
