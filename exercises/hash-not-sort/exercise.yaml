kind: tune
title:
  en: An aggregate that sorts
  zh: 会排序的聚合
task:
  en: |
    This finds the month of each user's last purchase. It has no `ORDER BY`, yet it sorts all the transactions.

    Get the same result with no Sort in the plan.
  zh: |
    这个查询要找出每个用户最后一次购买的月份。它没有 `ORDER BY`，却把所有交易排了序。

    请在计划里不出现 Sort 的前提下，得到同样的结果。
conf: { spark.sql.adaptive.enabled: false }
goals:
  - { goal: operators, id: sorts, name: Sort, atMost: 0 }
  - { goal: operators, id: hashes, name: HashAggregate, atLeast: 1 }
hints:
  - en: Which aggregate operator is in the plan? What type is the value that it keeps for each user?
    zh: 计划里是哪种聚合算子？它为每个用户保存的值是什么类型？
  - en: A date has a fixed size, and a string does not. You can take the maximum first, and format it afterwards.
    zh: 日期是定长的，字符串不是。可以先取最大值，再格式化。
explanation:
  en: The running value is now a date, which a `HashAggregate` can update in place. Both Sorts are gone, and the formatting runs once for each user instead of once for each transaction.
  zh: 中间值现在是日期，`HashAggregate` 可以原地更新它。两个 Sort 都消失了，格式化也从每笔交易一次变成了每个用户一次。
alternatives:
  - code: |
      SELECT userId, date_format(lastDay, 'yyyy-MM') AS lastMonth
      FROM (SELECT userId, max(txDate) AS lastDay FROM transactions GROUP BY userId)
wrong:
  - replace: date_format(max(txDate), 'yyyy-MM')
    with: max(txDate)
    fails: rows
    feedback:
      en: That is the right aggregate, but the result should still be a month, as text. Format the maximum.
      zh: 聚合写对了，但结果仍应是文本形式的月份。请把最大值格式化。
