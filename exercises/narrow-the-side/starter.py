buyers = transactions.join(users, "userId").select(
    "txId", col("email").isNotNull().alias("hasEmail")
)
