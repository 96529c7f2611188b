import { type Pair, pair, type Row } from "./api.ts";

export function mergeJoin(left: Row[], right: Row[]): Pair[] {
  const pairs: Pair[] = [];
  let [l, r] = [0, 0];
  while (l < left.length && r < right.length) {
    const [a, b] = [left[l]?.[0] ?? null, right[r]?.[0] ?? null];
    if (a === null || (b !== null && a < b)) l++;
    else if (b === null || b < a) r++;
    else {
      const first = l;
      while (left[l]?.[0] === a) l++;
      for (let match = right[r]; match?.[0] === a; match = right[++r]) {
        for (const row of left.slice(first, l)) pairs.push(pair(row, match));
      }
    }
  }
  return pairs;
}
