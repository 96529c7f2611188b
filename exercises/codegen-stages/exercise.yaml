kind: implement
title: { en: Number the stars, zh: 给星号编号 }
task:
  en: |
    Write the rule that gives operators their `*(n)`. Neighbouring operators that support code generation are fused into one pipeline, and share its number. A sort-merge or shuffled hash join is fused with its parent, but never with its children.

    Pipelines are numbered from 1. One gets its number only after every pipeline below it has, and left children come before right ones.
  zh: |
    请编写给算子标上 `*(n)` 的规则。支持代码生成的相邻算子会融合成一条流水线，共用一个编号。排序归并连接和 shuffle 哈希连接可以与父节点融合，但从不与子节点融合。

    流水线从 1 开始编号。一条流水线要等它下面的所有流水线都编完号才轮到自己，左侧子节点先于右侧。
function: numberStages
subject: codegen-stages
criteria:
  - { id: chains, cases: 12, label: { en: Plans without joins, zh: 没有连接的计划 } }
  - { id: broadcast-joins, cases: 12, label: { en: Broadcast joins, zh: 广播连接 } }
  - { id: shuffled-joins, cases: 12, label: { en: Shuffled joins, zh: 需要 shuffle 的连接 } }
  - { id: mixed, cases: 20, label: { en: All of them together, zh: 各种算子混合 } }
hints:
  - en: An operator is the top of a pipeline when it supports code generation and is not fused with its parent.
    zh: 一个算子支持代码生成、又没有与父节点融合，它就是一条流水线的顶端。
  - en: Visit the children first. On the way back up, let each top take the next number and hand it to the operators fused with it.
    zh: 先访问子节点。返回途中，让每个顶端取下一个编号，再分给与它融合的算子。
explanation:
  en: The numbers count generated functions. A merge join and its two Sorts have three numbers, yet they run in the same stage, in the same tasks.
  zh: 这些编号数的是生成的函数。一个归并连接和它的两个 Sort 有三个编号，却运行在同一个 stage 的同一批 task 里。
alternatives:
  - file: two-passes.ts
wrong:
  - replace: "splitsFromChildren(plan) ? undefined : members"
    with: members
    fails: shuffled-joins
    feedback:
      en: An Exchange is not the only boundary. Each child of a shuffled join is a pipeline of its own.
      zh: Exchange 并不是唯一的边界。需要 shuffle 的连接，它的每个子节点都自成一条流水线。
