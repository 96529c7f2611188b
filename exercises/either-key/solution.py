same_user = transactions.userId == users.userId
same_day = transactions.txDate == users.signupDate
by_user = users.join(transactions, same_user)
by_day = users.join(transactions, same_day & ~F.coalesce(same_user, F.lit(False)))
by_user.select("name", "txId").union(by_day.select("name", "txId"))
