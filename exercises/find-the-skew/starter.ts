import { FACTOR } from "./api.ts";

export function skewedPartitions(sizes: number[]): number[] {
  // A first attempt, which compares each partition with the mean.
  const mean = sizes.reduce((sum, size) => sum + size, 0) / sizes.length;
  return sizes.flatMap((size, position) => (size > FACTOR * mean ? [position] : []));
}
