kind: implement
title:
  en: Be the scheduler
  zh: 当一回调度器
task:
  en: |
    Cut a plan into stages, and return the number of tasks in each, in any order.

    The top operator ends a stage, and so does the child of each Exchange. A stage has one task for each partition of the operator that ends it.
  zh: |
    把计划切成 stage，返回每个 stage 的 task 数，顺序不限。

    最顶上的算子是一个 stage 的终点，每个 Exchange 的子节点也是。作为终点的算子有几个分区，这个 stage 就有几个 task。
function: tasksPerStage
criteria:
  - id: chains
    label:
      en: Scans and Exchanges
      zh: 扫描与 Exchange
  - id: joins
    label:
      en: Joins
      zh: 连接
  - id: coalesce
    label:
      en: Coalesce
      zh: Coalesce
hints:
  - en: Write a helper that gives the number of partitions of any operator. Most have as many as their child.
    zh: 先写一个辅助函数，求任意算子的分区数。多数算子的分区数与子节点相同。
  - en: Then walk the tree, and call the helper on the root and on the child of each Exchange.
    zh: 然后遍历整棵树，对根和每个 Exchange 的子节点调用它。
explanation:
  en: The number in an Exchange belongs to the stage above it. The stage below runs as many tasks as its own input gives it.
  zh: Exchange 里的数字属于它上面的 stage。它下面的 stage 有多少 task，取决于那个 stage 自己的输入。
alternatives:
  - replace: "[partitions(plan), ...stagesBelow(plan)]"
    with: "[...stagesBelow(plan), partitions(plan)]"
wrong:
  - replace: Math.min(plan.atMost, partitions(plan.child))
    with: plan.atMost
    fails: coalesce
    feedback:
      en: Without a shuffle, partitions can be merged but never split.
      zh: 没有 shuffle，分区只能合并，不能拆分。
