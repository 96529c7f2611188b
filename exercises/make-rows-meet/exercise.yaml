kind: repair
title:
  en: Make the rows meet
  zh: 让行相遇
task:
  en: |
    This plan has two hash joins, but nothing moves any rows, so most matches would be lost.

    Add the shuffles and the broadcast that the joins need, and nothing else. `BuildRight` means that the right child goes into the hash table.
  zh: |
    这个计划有两个哈希连接，却没有任何算子搬动数据，大部分匹配都会丢失。

    请加上连接所需的 shuffle 和广播，别的都不要加。`BuildRight` 表示放进哈希表的是右子节点。
query: |
  SELECT /*+ SHUFFLE_HASH(u) */ *
  FROM transactions t
  JOIN users u ON t.userId = u.userId
  JOIN items i ON t.itemId = i.itemId
hints:
  - en: Each join's name says how its rows are brought together. Start with the lower one.
    zh: 连接的名字就说明了它怎样让行相遇。从下面那个连接入手。
  - en: A shuffled join needs both children hashed by its key. A broadcast join needs one child copied, and leaves the other alone.
    zh: 基于 shuffle 的连接需要两个子节点都按键哈希分区。广播连接只需要复制一个子节点，另一个不用动。
explanation:
  en: Users and transactions meet because both are hashed by `userId`. The result need not move again, since every task has all the items. Hash joins take their rows in any order, so there is no Sort.
  zh: 用户和交易都按 `userId` 哈希，所以能相遇。连接结果不必再搬动，因为每个 task 都有全部商品。哈希连接不在乎行的顺序，所以没有 Sort。
alternatives:
  - code: |
      BroadcastHashJoin
      ShuffledHashJoin
      Exchange hashpartitioning(userId, 50)
      Filter
      FileScan
      Exchange hashpartitioning(userId, 50)
      Filter
      FileScan
      BroadcastExchange
      Filter
      FileScan
wrong:
  - code: |
      BroadcastHashJoin
      Exchange hashpartitioning(itemId)
      ShuffledHashJoin
      Exchange hashpartitioning(userId)
      Filter
      FileScan
      Exchange hashpartitioning(userId)
      Filter
      FileScan
      BroadcastExchange
      Filter
      FileScan
    fails: lean
    feedback:
      en: Every task gets all the items, so the other side can stay where it is. That is the point of a broadcast.
      zh: 每个 task 都会拿到全部商品，另一侧留在原地就行。这正是广播的意义。
