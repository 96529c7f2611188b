sales = (
    users.join(cities, "cityId")
    .join(transactions, "userId")
    .where(col("population") < 100000)
    .select("txId", "city")
)
