val buyers = transactions
  .join(users, "userId")
  .select($"txId", $"email".isNotNull.as("hasEmail"))
