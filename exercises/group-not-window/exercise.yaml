kind: tune
title:
  en: Add up before the shuffle
  zh: 先汇总，再 shuffle
task:
  en: |
    This gives one total for each item, but it shuffles and sorts every transaction to get there.

    Rewrite it so that each task adds up its own rows before the shuffle. The result must stay the same.
  zh: |
    这个查询给出每件商品的总销量，但为此把每笔交易都 shuffle 并排序了一遍。

    请改写它，让每个 task 在 shuffle 之前先汇总自己的行。查询结果不能改变。
conf: { spark.sql.adaptive.enabled: false }
goals:
  - { goal: operators, id: windows, name: Window, atMost: 0 }
  - goal: operators
    id: partial
    name: HashAggregate
    containing: partial_sum
    atLeast: 1
    label:
      en: Each task makes partial sums
      zh: 每个 task 先算出部分和
  - { goal: exchanges, atMost: 1 }
hints:
  - en: Which strategy splits its work into a partial and a final step?
    zh: 哪个策略会把工作拆成“部分”和“最终”两步？
  - en: A window copies the total onto every row, and `DISTINCT` throws the copies away. `GROUP BY` never makes them.
    zh: 窗口把总数复制到每一行，`DISTINCT` 再把重复的扔掉。`GROUP BY` 则根本不产生这些重复。
explanation:
  en: Both plans have one Exchange, but far less goes through it now. It carries about one row for each item from each task, and no longer every transaction.
  zh: 两份计划都只有一个 Exchange，但现在经过它的数据少多了：每个 task 对每件商品大约只发一行，而不再是每笔交易一行。
alternatives:
  - code: SELECT itemId, sum(volume) sold FROM transactions GROUP BY ALL
wrong:
  - replace: GROUP BY itemId
    with: GROUP BY itemId, volume
    fails: rows
    feedback:
      en: That makes a group for each volume of an item. Group by the window's `PARTITION BY` column alone.
      zh: 这样同一商品的每种数量都成了一组。只按窗口里 `PARTITION BY` 的那一列分组即可。
