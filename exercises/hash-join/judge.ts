import type { Joined, JoinType, Row } from "./api.ts";

const draw = (below: number): number => Math.floor(Math.random() * below);

function rows(side: string, criterion: string, size: number): Row[] {
  const [length, keys] = criterion === "large" ? [2000, 20_000] : [draw(size + 2), size + 1];
  const key = (): number | null => (criterion === "nulls" && draw(2) === 0 ? null : draw(keys));
  return Array.from({ length }, (_, index) => ({ key: key(), name: side + (index + 1) }));
}

function joinTypeFor(criterion: string): JoinType {
  if (criterion === "outer") return "LeftOuter";
  if (criterion === "semi-anti") return draw(2) ? "LeftSemi" : "LeftAnti";
  return (criterion === "nulls" && (["LeftOuter", "LeftSemi", "LeftAnti"] as const)[draw(4)]) || "Inner";
}

export function generate(criterion: string, size: number): [Row[], Row[], JoinType] {
  return [rows("L", criterion, size), rows("R", criterion, size), joinTypeFor(criterion)];
}

/** One row's matches may come in any order, but the streamed rows must keep theirs. */
export function accepts(found: Joined[], expected: Joined[]): boolean {
  const lefts = (joined: Joined[]): string => joined.map(([left]) => left).join();
  const sorted = (joined: Joined[]): string => JSON.stringify([...joined].sort());
  return lefts(found) === lefts(expected) && sorted(found) === sorted(expected);
}
