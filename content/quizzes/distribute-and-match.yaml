title:
  en: Where do the rows go?
  zh: 行去了哪里？
questions:
  - id: both-sides
    kind: choice
    prompt:
      en: Why is it not enough to shuffle `users` by `userId`, and leave `transactions` as it was read?
      zh: 为什么不能只把 `users` 按 `userId` 做 shuffle，而让 `transactions` 保持读入时的样子？
    options:
      - id: scattered
        correct: true
        text:
          en: A user goes to one task, but their purchases are in many.
          zh: 一个用户只去一个 task，他的交易却散在许多 task 里。
        feedback:
          en: Either both sides follow the same rule, or one side goes everywhere.
          zh: 要么两侧遵守同一条规则，要么有一侧送到所有地方。
      - id: larger
        text:
          en: Spark can only shuffle the larger side on its own.
          zh: Spark 只能单独 shuffle 较大的一侧。
        feedback:
          en: Shuffling only the transactions fails in the same way. Their users would be elsewhere.
          zh: 只 shuffle 交易也一样不行，对应的用户会在别处。
      - id: unsorted
        text:
          en: The transactions would not be in the order of their keys.
          zh: 那样交易就不是按键排序的了。
        feedback:
          en: Order is a separate matter. Even a hash join, which needs no order, would lose rows.
          zh: 顺序是另一回事。就算是不需要顺序的哈希连接，也照样会丢行。

  - id: places
    kind: predict
    ask: exchangePlaces
    query: |
      SELECT /*+ $hint */ *
      FROM transactions t JOIN users u ON t.userId = u.userId
    vary:
      hint: [BROADCAST(u), BROADCAST(t), SHUFFLE_HASH(u)]

  - id: pairs
    kind: number
    prompt:
      en: A task holds 1,000 rows of one side and 500 of the other. How many times does a nested loop test the condition?
      zh: 一个 task 手里有一侧的 1000 行和另一侧的 500 行。嵌套循环要判断多少次连接条件？
    answer: 500000
    mistakes:
      - answer: 1500
        feedback:
          en: That is about what a hash join does. A nested loop tries every pair.
          zh: 那大约是哈希连接的工作量。嵌套循环要把每一对都试一遍。
