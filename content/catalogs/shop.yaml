# A small shop with large tables. Sizes decide plans; the sample rows only feed runs and grading.
tables:
  - name: users
    columns: userId int, name string, age int, gender string, email string, cityId int, signupDate date
    size: 400MB
    rows: shop/users.csv

  - name: transactions
    columns: txId bigint, userId int, itemId int, price double, volume int, txDate date, status string
    size: 8GB
    rows: shop/transactions.csv

  - name: items
    columns: itemId int, title string, category string, listPrice decimal(10,2), inStock boolean
    size: 6MB
    rows: shop/items.csv

  - name: cities
    columns: cityId int, city string, country string, population bigint
    size: 40KB
    rows: shop/cities.csv

  - name: age_bands
    columns: band string, minAge int, maxAge int
    size: 1KB
    rows: shop/age_bands.csv

  - name: reviews
    columns: reviewId bigint, userId bigint, itemId int, stars int, body string
    format: csv
    size: 900MB
    rows: shop/reviews.csv

  - name: refunds
    columns: refundId int, txId bigint, amount decimal(12,2), reason string
    format: orc
    size: 30MB
    rows: shop/refunds.csv

  - name: logins
    columns: userId string, loginTime timestamp, device string, score float
    format: json
    size: 2GB
    rows: shop/logins.csv

  - name: profiles
    columns: userId int, tags array<string>, attrs map<string,string>, address struct<street:string,zip:int>
    size: 300MB
    rows: shop/profiles.csv

  - name: suppliers
    columns: supplierId int, itemId int, supplier string, cityId int
    size: 64MB
    analyzed: { size: 2MB, rowCount: 20000 }
    rows: shop/suppliers.csv

  - name: events
    columns: eventId bigint, userId int, kind string, day date
    size: 64GB
    partitions:
      column: day
      values: [2024-03-01, 2024-03-02, 2024-03-03, 2024-03-04, 2024-03-05, 2024-03-06, 2024-03-07, 2024-03-08]
    rows: shop/events.csv

  - name: calendar
    columns: day date, weekday string, holiday boolean
    size: 20KB
    rows: shop/calendar.csv

  - name: users_bucketed
    columns: userId int, name string, age int, gender string, email string, cityId int, signupDate date
    size: 400MB
    buckets: { columns: [userId], count: 16 }
    rows: shop/users.csv

  - name: transactions_bucketed
    columns: txId bigint, userId int, itemId int, price double, volume int, txDate date, status string
    size: 8GB
    buckets: { columns: [userId], count: 16 }
    rows: shop/transactions.csv

  - name: visits_bucketed
    columns: visitId bigint, userId int, page string
    size: 3GB
    buckets: { columns: [userId], count: 8 }
    rows: shop/visits.csv
