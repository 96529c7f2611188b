sales = (
    users.join(transactions, F.datediff("txDate", "signupDate") == 7)
    .groupBy(users.userId)
    .agg(F.count("*").alias("sales"))
)
