import type { Joined, JoinType, Row } from "./api.ts";

export function hashJoin(streamed: Row[], built: Row[], joinType: JoinType): Joined[] {
  const table = new Map<number | null, string[]>();
  for (const { key, name } of built) {
    if (key === null) continue;
    if (!table.has(key)) table.set(key, []);
    table.get(key)?.push(name);
  }

  return streamed.flatMap(({ key, name }): Joined[] => {
    const matches = table.get(key) ?? [];
    if (joinType === "LeftSemi") return matches.length > 0 ? [[name]] : [];
    if (joinType === "LeftAnti") return matches.length > 0 ? [] : [[name]];
    if (joinType === "LeftOuter" && matches.length === 0) return [[name, null]];
    return matches.map((match) => [name, match]);
  });
}
