import type { Span } from "../tree/node.ts";

export type JoinType =
  | "Inner"
  | "Cross"
  | "LeftOuter"
  | "RightOuter"
  | "FullOuter"
  | "LeftSemi"
  | "LeftAnti"
  /** Adds a column that says whether a match exists, for a subquery under OR. */
  | "Existence"
  /** A left outer join that fails on a second match, for a correlated scalar subquery. */
  | "LeftSingle";

/** The last two are Spark's own: adaptive execution and its rewrites set them. */
export type JoinStrategyHint =
  "broadcast" | "merge" | "shuffle_hash" | "shuffle_replicate_nl" | "no_broadcast_hash" | "prefer_shuffle_hash";

export interface HintInfo {
  readonly strategy: JoinStrategyHint;
  readonly span?: Span | undefined;
}

export interface JoinHint {
  readonly left?: HintInfo | undefined;
  readonly right?: HintInfo | undefined;
}

export const isInnerLike = (type: JoinType): boolean => type === "Inner" || type === "Cross";
