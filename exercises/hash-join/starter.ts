import type { Joined, JoinType, Row } from "./api.ts";

export function hashJoin(streamed: Row[], built: Row[], joinType: JoinType): Joined[] {
  // 1. Build a hash table from the rows of `built`.
  // 2. Probe it with each row of `streamed`.
  console.log(joinType, "join of", streamed.length, "and", built.length, "rows");
  return [];
}
