sales = (
    transactions.join(users, "userId")
    .join(cities, "cityId")
    .where(col("population") < 100000)
    .select("txId", "city")
)
