title:
  en: The imaginary join
  zh: 假想的连接
questions:
  - id: cost
    kind: choice
    prompt:
      en: A broadcast merge joins a billion unsorted rows to a thousand. Where does most of its extra work go, compared with a broadcast hash join?
      zh: 用广播加归并来连接十亿行无序数据和一千行数据。与广播哈希连接相比，多出来的工作主要花在哪里？
    options:
      - id: large
        correct: true
        text:
          en: Sorting the billion rows
          zh: 给十亿行排序
        feedback:
          en: A hash join takes them as they come.
          zh: 哈希连接则是来一行处理一行。
      - id: small
        text:
          en: Sorting the thousand rows
          zh: 给一千行排序
        feedback:
          en: That is done once, and takes no time to speak of.
          zh: 这只做一次，耗时可以忽略。
      - id: shuffle
        text:
          en: Shuffling the billion rows
          zh: 对十亿行做 shuffle
        feedback:
          en: They stay where they are. Each task has the whole small side, so a merge needs no shuffle.
          zh: 它们留在原地。每个 task 都有完整的小表，归并不需要 shuffle。
      - id: send
        text:
          en: Sending the thousand rows
          zh: 发送那一千行
        feedback:
          en: Both joins broadcast them, so that is no extra.
          zh: 两种连接都要广播它们，这不算多出来的。

  - id: kept
    kind: predict
    ask: sorts
    query: |
      SELECT /*+ $hint(i) */ u.name, i.title, p.tags
      FROM transactions t
      JOIN users u ON t.userId = u.userId
      JOIN items i ON t.itemId = i.itemId
      JOIN profiles p ON t.userId = p.userId
    vary:
      hint: [BROADCAST, SHUFFLE_HASH, MERGE]
    expect: [3, 4, 6]
    explanation:
      en: A broadcast leaves the rows in order of `userId`. A shuffle by `itemId` loses that order, so the last join needs a Sort on both sides. A merge on `itemId` needs two more of its own.
      zh: 广播不会打乱按 `userId` 的顺序。按 `itemId` 做 shuffle 则会，于是最后一个连接两侧都需要 Sort。如果按 `itemId` 归并，它自己还要再加两个。
