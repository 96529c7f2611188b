kind: implement
title: { en: Is a shuffle needed?, zh: 需要 shuffle 吗？ }
task:
  en: |
    Before it adds an Exchange, Spark asks one question: does the partitioning that the child offers satisfy the distribution that the parent requires?

    Write `satisfies`. `api.ts` says what each kind promises, and every answer follows from those promises.
  zh: |
    在添加 Exchange 之前，Spark 只问一个问题：子节点提供的分区方式，是否满足父节点要求的分布？

    请编写 `satisfies`。`api.ts` 写明了每一种类型的含义，所有答案都能由此推出。
function: satisfies
subject: distribution-check
criteria:
  - { id: keyless, cases: 80, label: { en: Requirements without keys, zh: 不涉及键的要求 } }
  - { id: clustered, cases: 150, label: { en: Keeping equal keys together, zh: 让相同的键在一起 } }
  - { id: ordered, cases: 150, label: { en: Keeping partitions in order, zh: 让分区之间有序 } }
  - { id: collections, cases: 60, label: { en: Several partitionings at once, zh: 同时成立的多种分区方式 } }
hints:
  - en: Rows are hashed on `a`. Can two rows that agree on both `a` and `b` be in different partitions? And the other way round?
    zh: 行按 `a` 哈希。`a` 和 `b` 都相同的两行，可能在不同的分区吗？反过来呢？
  - en: Ranges keep equal keys together too. For order, compare the two lists of keys as far as the shorter one goes.
    zh: 范围分区同样能让相同的键在一起。判断有序时，把两组键逐个比较，比到较短的那组结束为止。
explanation:
  en: Partitioning on fewer keys is the stronger promise. That is why an aggregate by `userId` and `itemId` needs no shuffle after a join on `userId`.
  zh: 分区键越少，承诺越强。所以在按 `userId` 连接之后，再按 `userId` 和 `itemId` 聚合就不需要 shuffle。
alternatives:
  - replace: offered.keys.every((key) => required.keys.includes(key))
    with: new Set([...offered.keys, ...required.keys]).size === required.keys.length
wrong:
  - replace: offered.keys.every((key) => required.keys.includes(key))
    with: required.keys.every((key) => offered.keys.includes(key))
    fails: collections
    feedback:
      en: Hashing on more keys splits a group up. It is the offered keys that must all be among the required ones.
      zh: 按更多的键哈希会把同一组拆散。应当是提供的键全都包含在要求的键之中。
  - replace: required.kind !== "ordered" || offered.kind === "hash"
    with: required.kind !== "ordered"
    fails: ordered
    feedback:
      en: A hash scatters neighbouring values, so it puts no order between partitions.
      zh: 哈希会把相邻的值打散，所以分区之间没有顺序可言。
