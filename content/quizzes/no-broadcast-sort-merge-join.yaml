title:
  en: The join that isn't there
  zh: 不存在的那种连接
questions:
  - id: why
    kind: choice
    prompt:
      en: Spark can hash after a broadcast, hash after a shuffle, and merge after a shuffle. Why is there no BroadcastSortMergeJoin?
      zh: Spark 可以先广播再哈希，可以先 shuffle 再哈希，也可以先 shuffle 再归并。为什么偏偏没有 BroadcastSortMergeJoin？
    options:
      - id: hash-is-enough
        correct: true
        text:
          en: A side small enough to broadcast can be hashed, so sorting the other side gains nothing.
          zh: 小到能广播的一侧也就能建成哈希表，再给另一侧排序没有好处。
        feedback:
          en: Broadcasting already assumes that one side fits in memory. Hash it once, and each row of the large side finds its matches in constant time, unsorted.
          zh: 广播本来就假定有一侧放得进内存。给它建一次哈希表，大表的每一行不用排序，就能在常数时间内找到匹配。
      - id: needs-shuffle
        text:
          en: Merging works only on shuffled inputs, and the point of a broadcast is to avoid the shuffle.
          zh: 归并只能用于 shuffle 过的输入，而广播的目的正是避免 shuffle。
        feedback:
          en: Merging needs sorted inputs whose matching rows meet in one task. A shuffle is one way to make them meet. A full copy in every task is another.
          zh: 归并需要的是输入有序，并且匹配的行在同一个 task 里相遇。shuffle 是一种办法，给每个 task 一份完整副本也是一种办法。
      - id: cannot-sort
        text:
          en: The broadcast side would have to be sorted again on every executor, which costs too much.
          zh: 被广播的一侧得在每个 executor 上重新排序，代价太高。
        feedback:
          en: The small side could be sorted once, cheaply, before it is sent. Think about what merging would ask of the other side.
          zh: 小表可以在发送之前排一次序，代价很低。想一想归并对另一侧有什么要求。
      - id: anything-will-do
        text:
          en: Data that is broadcast is so small that the choice of algorithm makes no difference.
          zh: 被广播的数据很小，用哪种算法都没有区别。
        feedback:
          en: Only one side is small. The other may have billions of rows, so the work per row matters. A nested loop would cost M × N comparisons.
          zh: 小的只是其中一侧。另一侧可能有几十亿行，所以每一行的开销很重要。嵌套循环要做 M × N 次比较。
      - id: hash-always-wins
        text:
          en: Hashing beats merging at every size, and Spark keeps its merge join only for older jobs.
          zh: 无论数据多大，哈希都胜过归并，Spark 保留归并连接只是为了兼容旧作业。
        feedback:
          en: A hash table must fit in memory, while a sort can spill to disk. That is why sort-merge is the default when both sides are large.
          zh: 哈希表必须放得进内存，排序却可以溢写到磁盘。所以两侧都很大时，默认用的是排序归并连接。
      - id: shuffle-sorts
        text:
          en: A shuffle sorts rows by key for free, and without one there is no way to get them in order.
          zh: shuffle 会顺带按键排好序，没有 shuffle 就无法让行有序。
        feedback:
          en: An `Exchange` only routes rows to partitions. Look at a sort-merge plan, and you will find a separate `Sort` above each `Exchange`.
          zh: "`Exchange` 只负责把行送到各个分区。看看排序归并连接的计划，每个 `Exchange` 上面都另有一个 `Sort`。"
    explanation:
      en: Such a join could be built, but it would rarely win. A merge join earns its sorts by spilling when nothing fits in memory, and a broadcast has already given that up.
      zh: 这样的连接可以实现，但很少能占上风。归并连接之所以值得排序，是因为内存放不下时它能溢写；而广播已经放弃了这个优势。
