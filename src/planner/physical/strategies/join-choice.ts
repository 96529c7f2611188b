import type { JoinStrategyHint, JoinType } from "../../logical/join.ts";
import type { Settings } from "../../settings/settings.ts";
import type { JoinOperator } from "../operators/joins.ts";

export type Side = "left" | "right";

export interface SideFacts {
  readonly sizeInBytes: bigint;
  readonly hint?: JoinStrategyHint | undefined;
  /** The size was measured on a finished stage, so adaptive execution's own threshold applies. */
  readonly measured?: boolean | undefined;
}

export type JoinSettings = Pick<
  Settings,
  | "broadcastThreshold"
  | "adaptiveBroadcastThreshold"
  | "preferSortMergeJoin"
  | "shuffledHashJoinFactor"
  | "shufflePartitions"
>;

/** All that JoinSelection looks at. */
export interface JoinFacts {
  readonly joinType: JoinType;
  /** Whether one of the AND-ed conditions equates something from the left with something from the right. */
  readonly hasKeys: boolean;
  /** A single-column NOT IN over nullable columns. */
  readonly nullAware?: boolean | undefined;
  /** Adaptive execution has already started to broadcast this side. */
  readonly broadcastSide?: Side | undefined;
  readonly left: SideFacts;
  readonly right: SideFacts;
  readonly settings: JoinSettings;
}

export type StepName =
  | "broadcastStage"
  | "nullAwareAntiJoin"
  | "broadcastHint"
  | "mergeHint"
  | "shuffleHashHint"
  | "replicateHint"
  | "broadcastBySize"
  | "shuffleHashBySize"
  | "sortMerge"
  | "cartesianProduct"
  | "nestedLoopFallback";

/** Whether one side may be built, and the figures behind that. */
export interface SideVerdict {
  readonly side: Side;
  readonly qualifies: boolean;
  readonly reason:
    | "hinted"
    /** At most `limit`, the broadcast threshold. */
    | "small"
    /** Below `limit`, the threshold times the shuffle partitions, and much smaller than the other side. */
    | "fitsPerPartition"
    /** Adaptive execution measured every partition as small enough to hash. */
    | "partitionsMeasuredSmall"
    | "noHint"
    /** The join type does not let this operator build this side. */
    | "illegalSide"
    | "aboveThreshold"
    /** The threshold is negative. */
    | "broadcastDisabled"
    /** Adaptive execution found most of its partitions empty, so finishing the shuffled join is cheaper. */
    | "mostlyEmptyPartitions"
    | "sortMergePreferred"
    | "tooLargePerPartition"
    /** Above `limit`, the other side's size divided by the factor. */
    | "notMuchSmaller";
  readonly sizeInBytes: bigint;
  /** The figure that the size was held against. */
  readonly limit?: bigint | undefined;
}

export type StepReason =
  /** Why a step applies. */
  | "alreadyBroadcast"
  | "notIn"
  | "hinted"
  | "sideQualifies"
  | "keysSortable"
  | "innerJoin"
  | "lastResort"
  /** Why it does not. With `noSideQualifies`, see the step's `sides`. */
  | "noHint"
  | "noSideQualifies"
  | "sortMergePreferred"
  | "singleJoinCannotMerge"
  | "notInnerJoin";

export interface StepVerdict {
  readonly step: StepName;
  /** The operator that this step picks when it applies. */
  readonly operator: JoinOperator;
  /** A step below the winner is `notReached`; its reason still says what it would have found. */
  readonly outcome: "chosen" | "rejected" | "notReached";
  readonly applies: boolean;
  readonly reason: StepReason;
  /** Left and right, for the steps that look at each side. */
  readonly sides?: readonly SideVerdict[] | undefined;
  readonly build?: BuildChoice | undefined;
}

export interface BuildChoice {
  readonly side: Side;
  /** `tie`: equal sizes go to the right. `joinType`: the side whose unmatched rows need not be kept. */
  readonly reason: "onlyCandidate" | "smaller" | "tie" | "joinType";
}

export interface IgnoredHint {
  readonly side: Side;
  readonly hint: JoinStrategyHint;
  /** `outranked`: an earlier step won. `otherSideBuilt`: both sides had this hint. */
  readonly cause:
    | "illegalSide"
    | "needsKeys"
    | "notInnerJoin"
    | "singleJoinCannotMerge"
    | "outranked"
    | "otherSideBuilt";
}

/** JoinSelection's decision, with every step that led to it. */
export interface JoinChoice {
  readonly facts: JoinFacts;
  readonly ladder: "withKeys" | "withoutKeys" | "nullAware";
  readonly steps: readonly StepVerdict[];
  readonly winner: StepName;
  readonly operator: JoinOperator;
  /** The side that is hashed or broadcast. Sort-merge joins and Cartesian products have none. */
  readonly build?: BuildChoice | undefined;
  readonly ignoredHints: readonly IgnoredHint[];
}
