import type { DataType } from "../planner/types/data-type.ts";
import { HASH_SEED, hashValue } from "../planner/types/hash.ts";
import type { Row } from "../planner/types/value.ts";

/** `pmod(hash(keys), count)`: where a shuffle sends a row, and which bucket a table keeps it in. */
export function hashPartitioner(types: readonly DataType[], count: number): (keys: Row) => number {
  return (keys) => {
    const hash = types.reduce((seed, type, index) => hashValue(keys[index] ?? null, type, seed), HASH_SEED);
    return ((hash % count) + count) % count;
  };
}

/** The upper ends of ranges that hold about equally many rows. Equal keys share a range, so there may be fewer. */
export function rangeBounds(keys: readonly Row[], count: number, compare: (a: Row, b: Row) => number): Row[] {
  const bounds: Row[] = [];
  const ranges = Math.min(count, keys.length);
  for (const [index, key] of keys.toSorted(compare).entries()) {
    const last = bounds.at(-1);
    const full = (index + 1) * ranges >= (bounds.length + 1) * keys.length;
    if (full && bounds.length < ranges - 1 && (!last || compare(key, last) > 0)) bounds.push(key);
  }
  return bounds;
}

/** The first index in `[0, length)` where a test that goes from false to true holds, or `length`. */
export function firstIndexWhere(length: number, test: (index: number) => boolean): number {
  let low = 0;
  let high = length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (test(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Cuts rows into consecutive pieces of nearly equal length. */
export function slices<T>(rows: readonly T[], count: number): T[][] {
  const boundary = (index: number): number => Math.floor((index * rows.length) / count);
  return Array.from({ length: count }, (_, index) => rows.slice(boundary(index), boundary(index + 1)));
}
