val sales = users
  .join(transactions, datediff($"txDate", $"signupDate") === 7)
  .groupBy(users("userId"))
  .agg(count("*").as("sales"))
