young_men = users.where((users.age < 30) & (users.gender == "M"))

revenue = (
    transactions.join(young_men, "userId")
    .groupBy("name", "age")
    .agg(F.sum(F.col("price") * F.col("volume")).alias("revenue"))
)
