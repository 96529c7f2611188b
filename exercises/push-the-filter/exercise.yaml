kind: tune
title:
  en: Let the reader skip
  zh: 让读取器跳着读
task:
  en: |
    This query wants March 2024, but its scan is told only that `txDate` is not null, so it reads every year.

    Rewrite the condition so that both ends of the month appear under `PushedFilters`. The result must stay the same.
  zh: |
    这个查询只要 2024 年 3 月的数据，可扫描只知道 `txDate` 不为空，于是每一年都得读。

    请改写条件，让这个月的起点和终点都出现在 `PushedFilters` 里。查询结果不能改变。
conf: { spark.sql.adaptive.enabled: false }
goals:
  - goal: operators
    id: start
    name: FileScan
    containing: GreaterThan
    atLeast: 1
    label:
      en: The reader is told where the month starts
      zh: 读取器知道这个月从哪天开始
  - goal: operators
    id: end
    name: FileScan
    containing: LessThan
    atLeast: 1
    label:
      en: The reader is told where the month ends
      zh: 读取器知道这个月到哪天结束
hints:
  - en: The reader can compare a bare column with a constant. Here the column is inside a function.
    zh: 读取器会拿列本身和常量比较，而这里的列被包在了函数里。
  - en: A month is a range of dates. Write a date as `DATE '2024-03-01'` in SQL, or compare the column with the string `"2024-03-01"`.
    zh: 一个月就是一段日期范围。在 SQL 里日期写作 `DATE '2024-03-01'`，也可以直接拿列和字符串 `"2024-03-01"` 比较。
explanation:
  en: Parquet stores each block's lowest and highest value. With a range, the reader can skip the blocks that lie outside it. That saves most when the files were written in date order.
  zh: Parquet 记录了每个数据块的最小值和最大值。有了范围，读取器就能跳过落在范围之外的块。文件按日期顺序写入时，省得最多。
alternatives:
  - code: SELECT txId, price FROM transactions WHERE txDate BETWEEN '2024-03-01' AND '2024-03-31'
wrong:
  - code: SELECT txId, price FROM transactions WHERE txDate >= DATE '2024-03-01'
    fails: rows
    feedback:
      en: The range has a start but no end, so April and later get in.
      zh: 这个范围有起点却没有终点，4 月及以后的数据也进来了。
  - code: SELECT txId, price FROM transactions WHERE txDate > DATE '2024-03-01' AND txDate < DATE '2024-04-01'
    fails: rows
    feedback:
      en: The first of March is part of March.
      zh: 3 月 1 日也属于 3 月。
