import { keyOf, type Pair, pair, type Row } from "./api.ts";

/** Both inputs are sorted by key, with nulls first. */
export function mergeJoin(left: Row[], right: Row[]): Pair[] {
  const pairs: Pair[] = [];
  // This pairs rows by position. Walk the two inputs by key instead.
  for (const [index, row] of left.entries()) {
    const other = right[index];
    if (other && keyOf(row) === keyOf(other)) pairs.push(pair(row, other));
  }
  return pairs;
}
