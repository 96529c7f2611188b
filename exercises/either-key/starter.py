same_user = transactions.userId == users.userId
same_day = transactions.txDate == users.signupDate
users.join(transactions, same_user | same_day).select("name", "txId")
