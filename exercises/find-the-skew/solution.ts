import { FACTOR, THRESHOLD } from "./api.ts";

function median(sizes: number[]): number {
  const sorted = [...sizes].sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}

export function skewedPartitions(sizes: number[]): number[] {
  const limit = Math.max(THRESHOLD, FACTOR * median(sizes));
  return sizes.flatMap((size, position) => (size > limit ? [position] : []));
}
