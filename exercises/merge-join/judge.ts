import type { Pair, Row } from "./api.ts";

const draw = (below: number): number => Math.floor(Math.random() * below);

function keys(criterion: string, size: number): (number | null)[] {
  if (criterion === "large") return Array.from({ length: 2000 }, (_, index) => index * 20 + draw(20));
  const drawn = Array.from({ length: draw(size + 2) }, () => draw(size + 1)).sort((a, b) => a - b);
  if (criterion === "duplicates") return drawn;
  return [...Array(criterion === "nulls" ? draw(3) : 0).fill(null), ...new Set(drawn)];
}

export function generate(criterion: string, size: number): Row[][] {
  return ["L", "R"].map((side) => keys(criterion, size).map((key, index): Row => [key, side + (index + 1)]));
}

/** Pairs with the same key may come in any order, but the keys must still ascend. */
export function accepts(found: Pair[], expected: Pair[], [left]: [Row[]]): boolean {
  const keyByName = new Map(left.map(([key, name]) => [name, key]));
  const keysOf = (pairs: Pair[]): string => pairs.map(([name]) => keyByName.get(name)).join();
  const sorted = (pairs: Pair[]): string => JSON.stringify([...pairs].sort());
  return keysOf(found) === keysOf(expected) && sorted(found) === sorted(expected);
}
