val sales = users
  .join(transactions, $"txDate" === date_add($"signupDate", 7))
  .groupBy(users("userId"))
  .agg(count("*").as("sales"))
