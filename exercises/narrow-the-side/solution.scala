val flags = users.select($"userId", $"email".isNotNull.as("hasEmail"))

val buyers = transactions.join(flags, "userId").select("txId", "hasEmail")
