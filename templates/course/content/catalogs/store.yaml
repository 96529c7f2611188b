# Sizes decide the plans. Sample rows are only for running queries and grading answers.
tables:
  - name: orders
    columns: orderId bigint, customerId int, amount double
    size: 4GB
    rows: orders.csv

  - name: customers
    columns: customerId int, name string, country string
    size: 200MB
    rows: customers.csv
