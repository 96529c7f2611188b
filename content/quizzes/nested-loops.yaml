title:
  en: Keys or no keys?
  zh: 有没有连接键？
questions:
  - id: keys
    kind: choice
    multiple: true
    prompt:
      en: Which of these conditions give a join of `u` and `t` keys?
      zh: 下面哪些条件能为 `u` 和 `t` 的连接提供连接键？
    options:
      - id: functions
        correct: true
        text: "`year(u.signupDate) = year(t.txDate)`"
        feedback:
          en: Each half uses one side, so each row's key can be computed alone.
          zh: 等号两边各用一侧，每一行的键都能独自算出来。
      - id: extra
        correct: true
        text: "`u.userId = t.userId AND u.age > t.volume`"
        feedback:
          en: The first part gives a key, and the second is tested on its pairs.
          zh: 第一项提供连接键，第二项在配好的行对上判断。
      - id: mixed
        text: "`datediff(t.txDate, u.signupDate) = 0`"
        feedback:
          en: It has an `=`, but its left half needs a row from each side.
          zh: 虽然有 `=`，但等号左边同时需要两侧的行。
      - id: constants
        text: "`u.gender = 'F' AND t.status = 'paid'`"
        feedback:
          en: These filter each side. Nothing relates one side to the other.
          zh: 这只是分别过滤两侧，没有把两侧联系起来。
      - id: either
        text: "`u.userId = t.userId OR t.userId IS NULL`"
        feedback:
          en: A pair can match without equal ids, so the ids cannot say where a row should go.
          zh: id 不相等的两行也可能匹配，所以不能靠 id 决定一行该去哪里。

  - id: which
    kind: predict
    ask: join
    query: SELECT * FROM transactions t $type users u ON $condition
    vary:
      type: [JOIN, LEFT JOIN]
      condition:
        - t.txDate < u.signupDate
        - t.userId = u.userId AND t.txDate < u.signupDate
        - t.userId = u.userId OR t.txDate = u.signupDate
    sizes:
      users: [2MB, 400MB]
    expect: [BroadcastHashJoin, SortMergeJoin, BroadcastNestedLoopJoin, CartesianProduct]
