import { keyOf, type Pair, pair, type Row } from "./api.ts";

export function mergeJoin(left: Row[], right: Row[]): Pair[] {
  const pairs: Pair[] = [];
  // Nulls sort first, and past the end there is nothing smaller.
  const rightKey = (index: number): number => {
    const row = right[index];
    return row ? (keyOf(row) ?? -Infinity) : Infinity;
  };
  let start = 0;
  for (const row of left) {
    const key = keyOf(row);
    if (key === null) continue;
    while (rightKey(start) < key) start++;
    // The start stays put, because the next left row may have the same key.
    let end = start;
    while (rightKey(end) === key) end++;
    for (const match of right.slice(start, end)) pairs.push(pair(row, match));
  }
  return pairs;
}
