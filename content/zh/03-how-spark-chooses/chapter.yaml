title: Spark 如何选择
