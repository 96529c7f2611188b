kind: implement
title: { en: Write a merge join, zh: 亲手实现归并连接 }
task:
  en: |
    The Exchanges and Sorts have done their work, and one task now holds a sorted partition of each side. Write the inner join that it runs.

    Return a pair for every two rows with equal keys, in key order. As in SQL, a null key matches nothing. Walk forwards through both inputs, and build no hash table.
  zh: |
    Exchange 和 Sort 已经完成了各自的工作，现在一个 task 手里有两侧各一个排好序的分区。请编写它要执行的内连接。

    键相等的每两行都要返回一对，并按键的顺序排列。和 SQL 一样，null 键不与任何行匹配。请顺着两侧输入向前走，不要建哈希表。
function: mergeJoin
criteria:
  - { id: distinct, label: { en: Matches distinct keys, zh: 匹配互不重复的键 } }
  - { id: duplicates, label: { en: Pairs every duplicate with every other, zh: 重复的键两两配对 } }
  - { id: nulls, label: { en: Lets null match nothing, zh: null 不与任何行匹配 } }
  - {
      id: large,
      cases: 1,
      label: { en: "Joins 2,000 rows a side without comparing all pairs", zh: 每侧 2000 行时不做两两比较 },
    }
hints:
  - en: Keep a position in each input. The row with the smaller key can match nothing further on, so step past it.
    zh: 在两侧各记一个位置。键较小的那一行不可能再有匹配，跳过它即可。
  - en: When the keys are equal, find the whole run of right rows with that key. The next left row may need the same run.
    zh: 键相等时，找出右侧键相同的一整段。左侧的下一行可能还要用到这一段。
explanation:
  en: The only rows that the join must hold on to are one run of equal keys. That is why it can join inputs of any size, and why one very frequent key hurts it.
  zh: 连接过程中需要留住的只有键相同的那一段。所以它能处理任意大小的输入，也所以一个特别常见的键会拖累它。
alternatives:
  - file: two-cursors.ts
wrong:
  - replace: pairs.push(pair(row, match));
    with: pairs.push(pair(row, match)); start = end;
    fails: duplicates
    feedback:
      en: The right rows were used up by the first left row. The next one has the same key and needs them again.
      zh: 右侧的这些行被左侧第一行用完就丢了，可下一行的键相同，还要再用一次。
  - replace: while (rightKey(start) < key) start++;
    with: for (start = 0; rightKey(start) < key; ) start++;
    fails: large
    feedback:
      en: Starting again from the top for each row is a nested loop. The inputs are sorted, so you never need to go back.
      zh: 每一行都从头找起，就成了嵌套循环。输入是有序的，不必回头。
