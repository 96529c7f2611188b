spent = (
    transactions_bucketed.join(users_bucketed, "userId")
    .groupBy("userId", "name")
    .agg(F.sum("price").alias("spent"))
)
