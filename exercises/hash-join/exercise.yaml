kind: implement
title: { en: Write a hash join, zh: 亲手实现哈希连接 }
task:
  en: |
    Broadcast and shuffled hash joins run the same code in each task. They differ only in how the rows got there. Write that code.

    Build a hash table from `built`, then probe it with each row of `streamed`, keeping their order. As in SQL, a null key matches nothing.
  zh: |
    广播哈希连接和 shuffle 哈希连接在每个 task 里运行的是同一段代码，区别只在于行是怎么送到的。请写出这段代码。

    先用 `built` 建哈希表，再用 `streamed` 的每一行去探测，并保持它们的顺序。和 SQL 一样，null 键不与任何行匹配。
function: hashJoin
criteria:
  - { id: inner, label: { en: Inner joins, zh: 内连接 } }
  - { id: outer, label: { en: Left outer joins, zh: 左外连接 } }
  - { id: semi-anti, label: { en: Semi and anti joins, zh: 半连接和反连接 } }
  - { id: nulls, label: { en: Lets null match nothing, zh: null 不与任何行匹配 } }
  - {
      id: large,
      cases: 1,
      label: { en: "Joins 2,000 rows a side without comparing all pairs", zh: 每侧 2000 行时不做两两比较 },
    }
hints:
  - en: Several rows may share a key, so the table maps a key to a list.
    zh: 多行可能有相同的键，所以哈希表要把键映射到一个列表。
  - en: All four join types start from the list of one row's matches. They differ in what they do when it is empty, and when it is not.
    zh: 四种连接都从某一行的匹配列表出发，区别只在于列表为空和不为空时各做什么。
explanation:
  en: Each streamed row is settled on the spot, so that side can be of any size. A built row's fate is never asked, which is why a broadcast hash join cannot build the side whose unmatched rows are wanted.
  zh: 流式一侧的每一行都当场处理完，所以这一侧多大都行。构建侧的行是否匹配过则无人过问，因此需要保留未匹配行的那一侧，不能作为广播哈希连接的构建侧。
alternatives:
  - code: |
      export function hashJoin(streamed, built, joinType) {
        const table = {};
        for (const row of built) if (row.key !== null) (table[row.key] ??= []).unshift(row);
        const result = [];
        for (const row of streamed) {
          const found = table[row.key];
          if (joinType === (found ? "LeftSemi" : "LeftAnti")) result.push([row.name]);
          if (joinType === "LeftOuter" && !found) result.push([row.name, null]);
          if (joinType === "LeftOuter" || joinType === "Inner") found?.forEach((match) => result.push([row.name, match.name]));
        }
        return result;
      }
wrong:
  - replace: table.get(key)?.push(name);
    with: table.set(key, [name]);
    fails: inner
    feedback:
      en: A second row with the same key has replaced the first. Keep them all.
      zh: 键相同的第二行把第一行覆盖了。应当全部保留。
  - replace: if (key === null) continue;
    fails: nulls
    feedback:
      en: A `Map` finds null under null, but in SQL, `NULL = NULL` is not true. Leave null keys out of the table.
      zh: "`Map` 能用 null 查到 null，但在 SQL 里 `NULL = NULL` 并不成立。不要把 null 键放进哈希表。"
