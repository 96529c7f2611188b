export type JoinType = "Inner" | "LeftOuter" | "RightOuter" | "FullOuter" | "LeftSemi" | "LeftAnti";

export type Hint = "broadcast" | "merge" | "shuffle_hash" | "shuffle_replicate_nl";

export type Side = "left" | "right";

export interface Input {
  /** The optimizer's estimate. */
  sizeInBytes: number;
  hint?: Hint;
}

export interface Join {
  joinType: JoinType;
  /** Whether the condition equates something from the left with something from the right. */
  hasKeys: boolean;
  left: Input;
  right: Input;
}

export interface Settings {
  /** A side of at most this size is small. At -1, none is. */
  broadcastThreshold: number;
  preferSortMergeJoin: boolean;
  shufflePartitions: number;
}

/** The build side is the one that is hashed or broadcast. */
export type Choice =
  | { operator: "BroadcastHashJoin" | "ShuffledHashJoin" | "BroadcastNestedLoopJoin"; buildSide: Side }
  | { operator: "SortMergeJoin" | "CartesianProduct" };

export const SIDES: Side[] = ["left", "right"];

export const otherSide = (side: Side): Side => (side === "left" ? "right" : "left");

/** No task knows whether a broadcast row matched elsewhere, so its unmatched rows must not be wanted. */
export function canBroadcast(joinType: JoinType, side: Side): boolean {
  if (joinType === "Inner") return true;
  return joinType !== "FullOuter" && side === (joinType === "RightOuter" ? "left" : "right");
}

/** After a shuffle one task sees every match of a row, so only semi and anti joins are restricted. */
export function canHash(joinType: JoinType, side: Side): boolean {
  return side === "right" || (joinType !== "LeftSemi" && joinType !== "LeftAnti");
}

/** The side that a nested loop builds when it is free to choose. */
export function preferredSide({ joinType, left, right }: Join): Side {
  if (joinType === "Inner" || joinType === "FullOuter") return left.sizeInBytes < right.sizeInBytes ? "left" : "right";
  return joinType === "RightOuter" ? "left" : "right";
}
