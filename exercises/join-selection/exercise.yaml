kind: implement
title: { en: Write JoinSelection, zh: 亲手实现 JoinSelection }
task:
  en: |
    Write the strategy that picks a join. Your `selectJoin` is compared with the planner on hundreds of joins. The first step that applies wins.

    | With keys | Without keys |
    |---|---|
    | 1. Broadcast hint on a legal side | 1. Broadcast hint: nested loop |
    | 2. Merge hint | 2. Replicate hint, inner join: product |
    | 3. Shuffle-hash hint on a legal side | 3. A small side: nested loop |
    | 4. Replicate hint, inner join: product | 4. Inner join: product |
    | 5. A small legal side: broadcast | 5. Nested loop on the preferred side |
    | 6. A legal side worth hashing | |
    | 7. Sort-merge | |

    A side is worth hashing when sort-merge is not preferred, and the side is below threshold × partitions and at most a third of the other. If both sides qualify, a hash join builds the smaller (the right on a tie), and a nested loop builds the preferred one.
  zh: |
    请编写挑选连接方式的策略。你的 `selectJoin` 会在数百个连接上与规划器逐一对照。最先适用的那一步胜出。

    | 有连接键 | 没有连接键 |
    |---|---|
    | 1. 合法一侧有广播提示 | 1. 有广播提示：嵌套循环 |
    | 2. 有 merge 提示 | 2. 内连接且有 replicate 提示：笛卡尔积 |
    | 3. 合法一侧有 shuffle-hash 提示 | 3. 有一侧很小：嵌套循环 |
    | 4. 内连接且有 replicate 提示：笛卡尔积 | 4. 内连接：笛卡尔积 |
    | 5. 合法一侧很小：广播 | 5. 嵌套循环，构建首选的一侧 |
    | 6. 合法一侧值得建哈希表 | |
    | 7. 排序归并 | |

    “值得建哈希表”是指：不偏好排序归并，该侧小于阈值 × 分区数，并且至多是另一侧的三分之一。两侧都符合时，哈希连接构建较小的一侧（相等时取右侧），嵌套循环构建首选的一侧。
function: selectJoin
subject: join-selection
criteria:
  - { id: sizes, cases: 150, label: { en: Broadcasts a small legal side, zh: 广播较小且合法的一侧 } }
  - {
      id: shuffled-hash,
      cases: 200,
      label: { en: Hashes after a shuffle when that pays, zh: 划算时使用 shuffle 哈希连接 },
    }
  - { id: hints, cases: 200, label: { en: Follows legal hints in order, zh: 按优先级遵从合法的提示 } }
  - { id: no-keys, cases: 150, label: { en: Handles joins without keys, zh: 处理没有连接键的连接 } }
hints:
  - en: Four steps with keys have one shape. Filter the two sides by a test, and take the smaller of what is left.
    zh: 有连接键时，有四步的形式相同：先按条件筛选两侧，再从剩下的里面取较小的。
  - en: Let each step return a choice or `undefined`, and chain the steps with `??`.
    zh: 让每一步返回一个选择或 `undefined`，再用 `??` 把各步串起来。
explanation:
  en: No step compares costs. JoinSelection is a list of conditions, which is why you can predict it.
  zh: 没有哪一步在比较代价。JoinSelection 只是一串条件，所以你才能预测它。
alternatives:
  - file: by-steps.ts
wrong:
  - replace: size(side) <= settings.broadcastThreshold;
    with: size(side) < settings.broadcastThreshold;
    fails: shuffled-hash
    feedback:
      en: A side of exactly the threshold's size is still small.
      zh: 大小恰好等于阈值的一侧仍然算小。
  - replace: size("left") < size("right")
    with: size("left") <= size("right")
    fails: sizes
    feedback:
      en: When the sizes are equal, Spark builds the right side.
      zh: 两侧大小相等时，Spark 构建右侧。
