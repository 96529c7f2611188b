title:
  en: Hash or merge?
  zh: 哈希还是归并？
questions:
  - id: unhinted
    kind: predict
    ask: join
    query: SELECT * FROM transactions t JOIN users u ON t.userId = u.userId
    sizes:
      users: [4MB, 8MB, 100MB, 600MB, 1500MB, 4GB]
      transactions: [1GB, 8GB]
    conf:
      spark.sql.join.preferSortMergeJoin: false
    expect: [BroadcastHashJoin, ShuffledHashJoin, SortMergeJoin]

  - id: risk
    kind: choice
    prompt:
      en: In which case is a shuffled hash join most likely to run out of memory?
      zh: 哪种情况下，shuffle 哈希连接最可能耗尽内存？
    options:
      - id: build-skew
        correct: true
        text:
          en: One key has most of the build side's rows.
          zh: 构建侧的大部分行都是同一个键。
        feedback:
          en: They all go into one task's hash table, which cannot spill.
          zh: 这些行全都进入同一个 task 的哈希表，而哈希表不能溢写。
      - id: stream-skew
        text:
          en: One key has most of the streamed side's rows.
          zh: 流式侧的大部分行都是同一个键。
        feedback:
          en: That makes one task slow. But streamed rows pass through, and are not held.
          zh: 这会让一个 task 很慢，但流式侧的行只是流过，并不保存。
      - id: large
        text:
          en: The streamed side is larger than all memory.
          zh: 流式侧比全部内存还大。
        feedback:
          en: It is read one row at a time, so its size costs time and not memory.
          zh: 它是逐行读取的，大小只影响时间，不影响内存。
      - id: unsorted
        text:
          en: Both sides arrive in no order at all.
          zh: 两侧的行到达时完全无序。
        feedback:
          en: They always do. A hash join does not mind.
          zh: 它们本来就是无序的，哈希连接并不在意。
