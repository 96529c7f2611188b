sales = (
    users.join(transactions, col("txDate") == F.date_add("signupDate", 7))
    .groupBy(users.userId)
    .agg(F.count("*").alias("sales"))
)
