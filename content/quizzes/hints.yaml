title:
  en: Obeyed or ignored?
  zh: 照办还是忽略？
questions:
  - id: conflict
    kind: predict
    ask: join
    query: |
      SELECT /*+ $hints */ *
      FROM transactions t $type users u ON t.userId = u.userId
    vary:
      hints:
        - SHUFFLE_HASH(t), BROADCAST(u)
        - SHUFFLE_HASH(u), MERGE(t)
        - SHUFFLE_HASH(u), BROADCAST(u)
        - BROADCAST(t), SHUFFLE_HASH(u)
        - BROADCAST(users), SHUFFLE_HASH(u)
      type: [JOIN, LEFT JOIN, FULL JOIN]
    expect: [BroadcastHashJoin, ShuffledHashJoin, SortMergeJoin]

  - id: dataframe
    kind: predict
    ask: buildSide
    language: python
    query: $joined
    vary:
      joined:
        - transactions.hint("broadcast").join(users, "userId")
        - transactions.join(users.hint("broadcast"), "userId")
        - transactions.join(users, "userId").hint("broadcast")
        - transactions.join(users.hint("broadcast"), "userId", "right")
        - transactions.join(users.hint("merge").hint("broadcast"), "userId")
        - transactions.hint("broadcast").join(users.hint("broadcast"), "userId")
    expect: [left, right, neither]

  - id: too-large
    kind: choice
    prompt:
      en: An inner join has a `BROADCAST` hint on a table that has grown to 50 GB. What does Spark do?
      zh: 一个内连接里，带 `BROADCAST` 提示的表已经涨到了 50 GB。Spark 会怎么做？
    options:
      - id: tries
        correct: true
        text:
          en: It plans the broadcast, and the job fails.
          zh: 照样规划广播，然后作业失败。
        feedback:
          en: The hint's step has no size check. The limit is met only when the data is collected.
          zh: 提示那一步不检查大小，要到汇集数据时才会撞上限制。
      - id: threshold
        text:
          en: It ignores the hint, as the table is over the threshold.
          zh: 忽略提示，因为表超过了阈值。
        feedback:
          en: The threshold is for joins without hints. To get past it is what the hint is for.
          zh: 阈值只管没有提示的连接，提示的用途正是越过它。
      - id: fallback
        text:
          en: It tries the broadcast, then falls back on a merge.
          zh: 先试广播，不行再退回归并。
        feedback:
          en: A broadcast that fails is not planned again. The query fails with it.
          zh: 广播失败后不会重新规划，查询会跟着失败。
      - id: other
        text:
          en: It broadcasts the other side instead.
          zh: 改为广播另一侧。
        feedback:
          en: The hint names the side, and that side is legal in an inner join.
          zh: 提示点名了这一侧，而在内连接里这一侧是合法的。
