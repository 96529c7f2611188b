title: Making it runnable
