title: Joins
