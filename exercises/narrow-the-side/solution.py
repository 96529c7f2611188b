flags = users.select("userId", col("email").isNotNull().alias("hasEmail"))

buyers = transactions.join(flags, "userId").select("txId", "hasEmail")
