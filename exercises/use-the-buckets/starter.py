spent = (
    transactions.repartition("userId")
    .join(users, "userId")
    .groupBy("userId", "name")
    .agg(F.sum("price").alias("spent"))
)
