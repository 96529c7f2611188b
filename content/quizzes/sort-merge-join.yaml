title:
  en: Merging
  zh: 归并
questions:
  - id: duplicates
    kind: number
    prompt:
      en: The left keys are 1, 3, 3, 3, 8. The right keys are 3, 3, 5, 8. How many rows does an inner merge join put out?
      zh: 左侧的键是 1、3、3、3、8，右侧的键是 3、3、5、8。内连接归并之后输出多少行？
    answer: 7
    mistakes:
      - answer: 3
        feedback:
          en: You moved both cursors after each match. Each of the three left 3s needs both right 3s.
          zh: 你在每次匹配后把两个游标都移动了。左侧的三个 3，每个都要和右侧的两个 3 配对。
      - answer: 4
        feedback:
          en: That is the number of left rows with a match. Each left 3 has two.
          zh: 那是左侧有匹配的行数。左侧的每个 3 都有两个匹配。
    explanation:
      en: Key 3 gives 3 × 2 rows, and key 8 gives one.
      zh: 键 3 产生 3 × 2 行，键 8 产生一行。

  - id: skew
    kind: choice
    prompt:
      en: A third of all transactions belong to one guest account, and one task of the join takes an hour. You go from 200 partitions to 2,000. What happens to that task?
      zh: 三分之一的交易都属于同一个访客账号，连接里有一个 task 要跑一小时。你把分区数从 200 调到 2000。这个 task 会怎样？
    options:
      - id: same
        correct: true
        text:
          en: It takes about as long.
          zh: 耗时差不多。
        feedback:
          en: One key has one hash, so its rows still go to one partition.
          zh: 一个键只有一个哈希值，它的行仍然都去同一个分区。
      - id: tenth
        text:
          en: It takes a tenth of the time.
          zh: 耗时降到十分之一。
        feedback:
          en: More partitions spread different keys more thinly. They cannot split one key.
          zh: 增加分区只能把不同的键摊得更开，拆不开同一个键。
      - id: fails
        text:
          en: It runs out of memory.
          zh: 会耗尽内存。
        feedback:
          en: It gets no more rows than before, and its Sort can spill.
          zh: 它分到的行不会比原来多，而且它的 Sort 可以溢写。

  - id: grouped
    kind: predict
    ask: exchanges
    query: |
      SELECT $key, count(*)
      FROM transactions t JOIN users u ON t.userId = u.userId
      GROUP BY $key
    vary:
      key: [t.userId, u.userId, u.cityId, t.itemId]
    expect: [2, 3]
