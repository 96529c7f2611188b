title: How Spark chooses
