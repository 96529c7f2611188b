kind: implement
title: { en: Write EnsureRequirements, zh: 亲手实现 EnsureRequirements }
task:
  en: |
    Write the rule that adds Exchanges and Sorts. It gets a plan as the strategies leave it, and must return the plan that Spark would run.

    `api.ts` has the four properties. You need nothing else, and no list of operators that need a shuffle.
  zh: |
    请编写负责添加 Exchange 和 Sort 的规则。它接收各个策略生成的计划，返回 Spark 实际会运行的计划。

    `api.ts` 提供了四个属性。有它们就够了，不需要一份“哪些算子需要 shuffle”的清单。
function: ensureRequirements
subject: ensure-requirements
criteria:
  - {
      id: shuffles,
      cases: 15,
      label: { en: Shuffles for aggregates and global sorts, zh: 为聚合和全局排序添加 shuffle },
    }
  - { id: sorts, cases: 10, label: { en: Shuffles and sorts for a merge join, zh: 为归并连接添加 shuffle 和排序 } }
  - { id: broadcasts, cases: 10, label: { en: Broadcasts the build side, zh: 广播构建侧 } }
  - { id: savings, weight: 2, label: { en: Adds nothing that a child already offers, zh: 子节点已经提供的就不再添加 } }
hints:
  - en: What a child offers depends on what was added below it, so finish the children first.
    zh: 子节点能提供什么，取决于它下面加了什么，所以要先处理完子节点。
  - en: For each child, settle the distribution first. Then ask the result, not the original child, for its ordering.
    zh: 对每个子节点，先解决分布，再向得到的结果（而不是原来的子节点）询问它的顺序。
explanation:
  en: The rule knows no operator by name. Spark's own adds one thing that these plans never need, which is to bring the two sides of a join to the same keys and partition count.
  zh: 这条规则不认识任何具体的算子。Spark 自己的实现还多做一件这里用不到的事：让连接两侧的分区键和分区数保持一致。
alternatives:
  - file: in-place.ts
wrong:
  - replace: api.satisfies(api.outputPartitioning(child), required)
    with: required.kind === "unspecified"
    fails: savings
    feedback:
      en: A requirement does not always call for an Exchange. Ask the child what it already offers.
      zh: 有要求并不一定就要加 Exchange。先问问子节点已经提供了什么。
  - replace: key === undefined || api.outputOrdering(child).includes(key)
    with: key === undefined
    fails: savings
    feedback:
      en: A merge join's output is still sorted by its keys, so the next join on them needs no `Sort`.
      zh: 归并连接的输出仍按连接键有序，所以按同样的键再做连接就不需要 `Sort`。
