title:
  en: Once or twice?
  zh: 一次还是两次？
questions:
  - id: variable
    kind: choice
    prompt:
      en: You keep an aggregated DataFrame in a variable, and use it in both halves of a union. When is its input read only once?
      zh: 你把一个聚合后的 DataFrame 存进变量，并在 union 的两边都用到它。什么情况下它的输入只会被读一次？
    options:
      - id: identical
        correct: true
        text:
          en: When both copies are still the same up to an Exchange
          zh: 两份副本在某个 Exchange 以下完全相同时
        feedback:
          en: Reuse compares the finished plans, after filters and columns have been pushed down.
          zh: 复用比较的是最终的计划，那时过滤和列裁剪都已经下推过了。
      - id: always
        text:
          en: Always, since the variable holds the computed rows
          zh: 总是如此，因为变量里存着算好的行
        feedback:
          en: The variable holds a plan, and each use pastes in a copy.
          zh: 变量里存的是计划，每用一次就贴进去一份。
      - id: cached
        text:
          en: Only when you have called `cache()` on it beforehand
          zh: 只有事先对它调用过 `cache()` 时
        feedback:
          en: Caching makes sure of it, but Spark reuses identical Exchanges unasked.
          zh: 缓存能确保这一点，但相同的 Exchange 不用你说，Spark 也会复用。
  - id: correlated
    kind: predict
    ask: join
    query: |
      SELECT name FROM users u
      WHERE $test (SELECT 1 FROM transactions t WHERE t.userId = u.userId)
    vary:
      test: [EXISTS, NOT EXISTS]
    sizes:
      transactions: [20MB, 8GB]
    expect: [BroadcastHashJoin, SortMergeJoin]
  - id: pruning
    kind: choice
    prompt:
      en: A scan's `PartitionFilters` holds `dynamicpruningexpression(true)`. What does that tell you?
      zh: 某个扫描的 `PartitionFilters` 里有 `dynamicpruningexpression(true)`。这说明什么？
    options:
      - id: dropped
        correct: true
        text:
          en: Pruning was considered, and then given up.
          zh: 曾考虑过裁剪，后来放弃了。
        feedback:
          en: There was no broadcast to take the keys from, so the filter became one that every folder passes.
          zh: 没有可供取键的广播，于是过滤条件变成了所有目录都能通过的 true。
      - id: enabled
        text:
          en: Pruning is on, and will skip folders at run time.
          zh: 裁剪已开启，运行时会跳过一些目录。
        feedback:
          en: The `true` is the condition, not a switch. A working filter reads `day IN dynamicpruning`.
          zh: 这个 `true` 是条件本身，不是开关。起作用的条件长这样：`day IN dynamicpruning`。
      - id: done
        text:
          en: The folders were pruned during planning.
          zh: 目录在规划期间已经裁剪过了。
        feedback:
          en: Pruning by a constant shows as a plain condition, such as `day = 2024-03-01`.
          zh: 按常量裁剪会显示为普通条件，例如 `day = 2024-03-01`。
