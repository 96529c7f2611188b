import { isInnerLike, type JoinStrategyHint, type JoinType } from "../../logical/join.ts";
import type { JoinOperator } from "../operators/joins.ts";
import type { BuildChoice, JoinFacts, Side, SideVerdict } from "./join-choice.ts";

export const SIDES = ["left", "right"] as const;

export const otherSide = (side: Side): Side => (side === "left" ? "right" : "left");

/** The side whose rows reach the result even without a match, or alone. A full outer join has two, an inner none. */
function preservedSide(joinType: JoinType): Side | undefined {
  if (isInnerLike(joinType) || joinType === "FullOuter") return undefined;
  return joinType === "RightOuter" ? "right" : "left";
}

/** Whether an operator can hold this side in memory while the other side streams past it. */
export function canBuild(operator: JoinOperator, joinType: JoinType, side: Side): boolean {
  switch (operator) {
    // Every task has its own copy of a broadcast, so none of them knows whether a row matched in some other task.
    // A side whose unmatched rows count can therefore not be broadcast.
    case "BroadcastHashJoin":
      return joinType !== "FullOuter" && side !== preservedSide(joinType);
    // After a shuffle each row is in one task only, which can tick it off. Spark does so for outer joins alone.
    case "ShuffledHashJoin":
      return side !== preservedSide(joinType) || joinType === "LeftOuter" || joinType === "RightOuter";
    // The last resort has to serve every join, so it makes a further pass to gather the tasks' ticks.
    case "BroadcastNestedLoopJoin":
      return true;
    default:
      return false;
  }
}

type Finding = Pick<SideVerdict, "qualifies" | "reason" | "limit">;

/** Looks at one side on behalf of a step of the ladder. */
export type SideTest = (facts: JoinFacts, side: Side, operator: JoinOperator) => Finding;

const ILLEGAL: Finding = { qualifies: false, reason: "illegalSide" };

export const isHinted =
  (hint: JoinStrategyHint): SideTest =>
  (facts, side, operator) => {
    if (facts[side].hint !== hint) return { qualifies: false, reason: "noHint" };
    return canBuild(operator, facts.joinType, side) ? { qualifies: true, reason: "hinted" } : ILLEGAL;
  };

/** Small means at most the broadcast threshold. It is the estimate that counts, however wrong it may be. */
export const isSmall: SideTest = (facts, side, operator) => {
  if (!canBuild(operator, facts.joinType, side)) return ILLEGAL;
  const { sizeInBytes, measured, hint } = facts[side];
  const { broadcastThreshold, adaptiveBroadcastThreshold } = facts.settings;
  const adaptive = measured && !Number.isNaN(adaptiveBroadcastThreshold);
  const limit = BigInt(adaptive ? adaptiveBroadcastThreshold : broadcastThreshold);
  if (limit < 0n) return { qualifies: false, reason: "broadcastDisabled", limit };
  if (sizeInBytes > limit) return { qualifies: false, reason: "aboveThreshold", limit };
  if (hint === "no_broadcast_hash") return { qualifies: false, reason: "mostlyEmptyPartitions", limit };
  return { qualifies: true, reason: "small", limit };
};

/** A hash table cannot spill, so an average partition must be small, and hashing must save real work over sorting. */
export const isWorthHashing: SideTest = (facts, side, operator) => {
  if (!canBuild(operator, facts.joinType, side)) return ILLEGAL;
  const { sizeInBytes, hint } = facts[side];
  const { preferSortMergeJoin, broadcastThreshold, shufflePartitions, shuffledHashJoinFactor } = facts.settings;
  if (hint === "prefer_shuffle_hash") return { qualifies: true, reason: "partitionsMeasuredSmall" };
  if (preferSortMergeJoin) return { qualifies: false, reason: "sortMergePreferred" };
  const limit = BigInt(broadcastThreshold) * BigInt(shufflePartitions);
  if (limit < 0n) return { qualifies: false, reason: "broadcastDisabled", limit };
  if (sizeInBytes >= limit) return { qualifies: false, reason: "tooLargePerPartition", limit };
  const share = facts[otherSide(side)].sizeInBytes / BigInt(shuffledHashJoinFactor);
  if (sizeInBytes > share) return { qualifies: false, reason: "notMuchSmaller", limit: share };
  return { qualifies: true, reason: "fitsPerPartition", limit };
};

/** Which side to build when both would do. */
export function preferredBuild({ joinType, left, right }: JoinFacts, operator: JoinOperator): BuildChoice {
  const preserved = preservedSide(joinType);
  if (preserved && operator === "BroadcastNestedLoopJoin") return { side: otherSide(preserved), reason: "joinType" };
  if (left.sizeInBytes === right.sizeInBytes) return { side: "right", reason: "tie" };
  return { side: left.sizeInBytes < right.sizeInBytes ? "left" : "right", reason: "smaller" };
}
