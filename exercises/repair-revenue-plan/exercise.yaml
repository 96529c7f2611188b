kind: repair
title:
  en: Make the revenue plan runnable
  zh: 让收入计划跑得起来
task:
  en: |
    The strategies have picked these operators for the revenue query. Run as it stands, the plan would give wrong totals, because rows that must meet are scattered over partitions.

    Do the work of EnsureRequirements. Add each Exchange and Sort that an operator requires, and no others.
  zh: |
    各个策略已经为收入报表选好了下面这些算子。照这样直接运行，汇总结果会出错，因为必须相遇的行还散落在不同的分区里。

    请你来做 EnsureRequirements 的工作：加上算子所要求的每个 Exchange 和 Sort，一个也不多加。
query: |
  SELECT u.name, u.age, SUM(t.price * t.volume) AS revenue
  FROM transactions t
  JOIN users u ON t.userId = u.userId
  WHERE u.age < 30 AND u.gender = 'M'
  GROUP BY u.name, u.age
hints:
  - en: Start at the join. Equal keys must be in the same partition on both sides, and each partition must be in key order.
    zh: 从连接入手。两侧相同的键必须落在同一个分区，每个分区内还要按键有序。
  - en: Rows flow upwards, and a shuffle loses their order. So which of the two goes on top?
    zh: 行自下而上流动，而 shuffle 会打乱顺序。那么两者谁该在上面？
  - en: The lower `HashAggregate` sums whatever it is given. The upper one must see all the partial sums of a group.
    zh: 下面的 `HashAggregate` 拿到什么就汇总什么，上面的那个则必须看到同一组的全部部分和。
explanation:
  en: The join requires both inputs clustered and sorted by `userId`. Its output is still partitioned by `userId`, which does not keep a name and age together, so the final aggregate needs a third Exchange.
  zh: 连接要求两侧输入都按 `userId` 聚集并排序。它的输出仍按 `userId` 分区，无法保证姓名和年龄相同的行在一起，所以最终聚合还需要第三个 Exchange。
alternatives:
  - code: |
      HashAggregate
      Exchange hashpartitioning(age, name)
      HashAggregate
      Project
      SortMergeJoin
      Sort [userId]
      Exchange hashpartitioning(userId, 64)
      Filter
      FileScan
      Project
      Sort [userId]
      Exchange hashpartitioning(userId, 64)
      Filter
      FileScan
wrong:
  - code: |
      HashAggregate
      Exchange hashpartitioning(name, age)
      HashAggregate
      Project
      SortMergeJoin
      Exchange hashpartitioning(userId)
      Sort [userId]
      Filter
      FileScan
      Exchange hashpartitioning(userId)
      Sort [userId]
      Project
      Filter
      FileScan
    fails: lean
    feedback:
      en: A `Sort` helps only between the `Exchange` and the operator that needs the order. A shuffle loses any order made below it.
      zh: "`Sort` 只有放在 `Exchange` 和需要有序输入的算子之间才有用。在 shuffle 之前排好的顺序都会丢失。"
  - code: |
      HashAggregate
      Exchange SinglePartition
      HashAggregate
      Project
      SortMergeJoin
      Sort [userId]
      Exchange hashpartitioning(userId)
      Filter
      FileScan
      Sort [userId]
      Exchange hashpartitioning(userId)
      Project
      Filter
      FileScan
    fails: lean
    feedback:
      en: The totals would be right, but one core would compute them all. Only the rows of one group need to meet.
      zh: 结果是对的，但所有计算都压在一个核上。其实只需要让同一组的行相遇。
