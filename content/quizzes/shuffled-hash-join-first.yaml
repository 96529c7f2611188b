title:
  en: Predict
  zh: 先猜一猜
questions:
  - id: saved
    kind: choice
    prompt:
      en: The join hashes each partition of `users`, and no longer merges. What leaves the plan?
      zh: 连接不再归并，改为给 `users` 的每个分区建哈希表。计划里会少掉什么？
    options:
      - id: sorts
        correct: true
        text:
          en: The Sorts of both sides
          zh: 两侧的 Sort 都会少掉
        feedback:
          en: A hash table is filled and probed in any order.
          zh: 无论建表还是探测，都不在乎行的顺序。
      - id: one-sort
        text:
          en: Only the Sort of `users`
          zh: 只少掉 `users` 的 Sort
        feedback:
          en: The transactions need no order either. Each one is looked up on its own.
          zh: 交易也不需要有序，每一笔都是单独去查的。
      - id: exchange
        text:
          en: The Exchange of `transactions`
          zh: "`transactions` 的 Exchange"
        feedback:
          en: A task has only some of the users, so their transactions must still be brought to it.
          zh: 一个 task 只有一部分用户，这些用户的交易仍然得送过来。
      - id: all
        text:
          en: Its Sorts and its Exchanges
          zh: 连接的 Sort 和 Exchange 全都少掉
        feedback:
          en: Hashing is a way to match rows. They must still be brought together first.
          zh: 哈希只是匹配的办法，行还是得先聚到一起。
