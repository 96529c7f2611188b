import type { Obstacle } from "../../insight/alternatives/alternatives.ts";
import type { Requirement, RequirementReason } from "../../insight/requirements.ts";
import type { DroppedHint } from "../../planner/context.ts";
import type {
  BuildChoice,
  IgnoredHint,
  JoinChoice,
  SideVerdict,
  StepName,
  StepReason,
} from "../../planner/physical/strategies/join-choice.ts";

/** The words and figures that a sentence about one side of a join may use. */
export interface SideWords {
  readonly name: string;
  readonly size: string;
  readonly limit: string;
  readonly joinType: string;
  /** Whether the operator in question would broadcast the side as a hash table. */
  readonly broadcasts: boolean;
  readonly factor: number;
  readonly partitions: number;
}

/** An edit in words, around the code that it writes. */
export type EditWords = readonly [before: string, code: string, after: string];

type Sentences<Key extends string, Words> = Readonly<Record<Key, (words: Words) => string>>;

const ladders: Readonly<Record<JoinChoice["ladder"], string>> = {
  withKeys: "The condition equates the two sides, so this join has keys. Spark takes the first step that applies.",
  withoutKeys:
    "No part of the condition equates the two sides, so this join has no keys. Spark takes the first step that applies.",
  nullAware: "NOT IN on one column that may hold nulls skips the usual steps.",
};

const steps: Readonly<Record<StepName, string>> = {
  nullAwareAntiJoin: "A null-aware NOT IN",
  broadcastStage: "A side that is broadcast already",
  broadcastHint: "A broadcast hint",
  mergeHint: "A merge hint",
  shuffleHashHint: "A shuffle-hash hint",
  replicateHint: "A replicate hint",
  broadcastBySize: "A side small enough to broadcast",
  shuffleHashBySize: "A side worth hashing per partition",
  sortMerge: "Keys that can be sorted",
  cartesianProduct: "An inner join",
  nestedLoopFallback: "The last resort",
};

const stepReasons: Sentences<Exclude<StepReason, "sideQualifies" | "noSideQualifies">, { joinType: string }> = {
  notIn: () => "One null in the subquery rejects every row, so every task needs all of it, whatever its size.",
  alreadyBroadcast: () => "Its broadcast stage has started, and adaptive execution does not take that back.",
  hinted: () => "The query asks for it.",
  keysSortable: () => "Sorting spills to disk, so merging works at any size.",
  innerJoin: () => "Every partition of one side is paired with every partition of the other.",
  lastResort: () => "Nothing else can compute this join, so one side is broadcast however large it is.",
  noHint: () => "",
  sortMergePreferred: () => "Skipped while spark.sql.join.preferSortMergeJoin is true.",
  singleJoinCannotMerge: () => "The join behind a correlated scalar subquery cannot be merged.",
  notInnerJoin: ({ joinType }) => `A Cartesian product cannot compute a ${joinType} join.`,
};

const sideReasons: Sentences<SideVerdict["reason"], SideWords> = {
  hinted: ({ name }) => `${name} has the hint, so its size does not matter.`,
  small: ({ name, size, limit }) => `${name} is estimated at ${size}, within the ${limit} threshold.`,
  fitsPerPartition: ({ name, size, limit, partitions, factor }) =>
    `${name} is estimated at ${size}: below ${limit} (the threshold × ${partitions} partitions), and at most 1/${factor} of the other side.`,
  partitionsMeasuredSmall: ({ name }) => `Every partition of ${name} was measured as small enough to hash.`,
  noHint: () => "",
  illegalSide: ({ name, joinType, broadcasts }) =>
    broadcasts
      ? `A ${joinType} join must know which rows of ${name} found a match, and no task can tell from its own copy of a broadcast.`
      : `In a ${joinType} join, this operator cannot build ${name}.`,
  aboveThreshold: ({ name, size, limit }) => `${name} is estimated at ${size}, above the ${limit} threshold.`,
  broadcastDisabled: () => "spark.sql.autoBroadcastJoinThreshold is negative, which turns this step off.",
  mostlyEmptyPartitions: ({ name }) =>
    `Most partitions of ${name} are empty, so finishing the shuffled join is cheaper.`,
  sortMergePreferred: () => "",
  tooLargePerPartition: ({ name, size, limit, partitions }) =>
    `${name} is estimated at ${size}, not below ${limit} (the threshold × ${partitions} partitions).`,
  notMuchSmaller: ({ name, size, factor }) => `At ${size}, ${name} is more than 1/${factor} of the other side.`,
};

const builds: Sentences<BuildChoice["reason"], SideWords> = {
  onlyCandidate: ({ name }) => `So ${name} is the build side.`,
  smaller: ({ name }) => `${name} is smaller, so it is the build side.`,
  tie: ({ name }) => `The sizes are equal and a tie goes to the right, so ${name} is the build side.`,
  joinType: ({ name, joinType }) => `A ${joinType} join builds ${name}, whose unmatched rows it need not keep.`,
};

const ignoredCauses: Sentences<IgnoredHint["cause"], SideWords> = {
  illegalSide: ({ joinType, broadcasts }) =>
    `a ${joinType} join cannot ${broadcasts ? "broadcast" : "build"} this side.`,
  needsKeys: () => "that operator needs an equality between the two sides.",
  notInnerJoin: ({ joinType }) => `a Cartesian product cannot compute a ${joinType} join.`,
  singleJoinCannotMerge: () => "the join behind a correlated scalar subquery cannot be merged.",
  outranked: () => "an earlier step applies.",
  otherSideBuilt: () => "both sides have it, and only one can be built.",
};

const droppedCauses: Sentences<DroppedHint["reason"], string> = {
  unknownHint: () => "Spark knows no hint of that name.",
  relationNotFound: (name) =>
    `nothing in this SELECT is called ${name}. A table with an alias answers only to the alias.`,
  overridden: () => "another hint on the same side overrides it.",
  noJoin: () => "it is not on an input of a join.",
};

const obstacles: Readonly<Record<Obstacle, string>> = {
  needsKeys:
    "No hint, setting or size can: it needs an equality between the two sides, AND-ed to the rest of the condition.",
  notInnerJoin: "No hint, setting or size can: it computes only inner and cross joins.",
  noBuildableSide:
    "No hint, setting or size can: this join keeps the unmatched rows of both sides, so neither can be broadcast.",
  singleJoinCannotMerge: "No hint, setting or size can: the join behind a correlated scalar subquery cannot be merged.",
  keyedJoinComesFirst: "No hint, setting or size can: with keys, SortMergeJoin always applies first.",
  noEditFound:
    "None of the hints, settings and sizes that were tried leads here. In SQL, a side that is itself a join has no name for a hint until it is put in a subquery.",
};

const outcomes: Sentences<Requirement["outcome"], string> = {
  added: (operator) => `${operator} added`,
  redone: (operator) => `The query's own ${operator} changed to fit`,
  reused: (operator) => `${operator} reused`,
  notNeeded: (operator) => `No ${operator} needed`,
};

const requirementReasons: Readonly<Record<RequirementReason, string>> = {
  singlePartition: "All rows are in one partition already.",
  clusteredOnKeys: "Rows with equal keys are in the same partition already.",
  rangesInOrder: "The partitions are ranges of this order already.",
  alreadyBroadcast: "The input is broadcast already.",
  coPartitioned: "Both sides already put equal keys in the partition with the same number.",
  notBroadcast: "Every task needs its own copy of this input.",
  notSinglePartition: "All rows must meet in one partition.",
  notPartitioned: "Rows with equal keys must meet, and they could be in any partition.",
  otherKeys:
    "The input is partitioned by other keys, so rows that must meet can be apart. Even a cast of a key is another key.",
  notRangesInOrder: "A total order needs partitions that are ranges of it.",
  onlySomeJoinKeys: "The input is partitioned by only some of the join keys, and Spark insists on all of them.",
  rangesCannotBeMatched: "Range boundaries come from sampling, so the other side cannot be split in the same way.",
  partitionCountDiffers: "The keys are right, but the other side has a different number of partitions.",
  keysPairDifferently: "The input's keys do not pair up, in order, with those of the other side.",
  tooFewPartitions: "Following this input's one partition would leave the join to a single task.",
  alreadySorted: "Each partition is in this order already.",
  unsorted: "The rows of a partition arrive in no known order.",
  otherOrder: "The input is sorted, but in another order.",
  tooFewSortKeys: "The input is sorted by only the first of these keys.",
};

export const verdicts = {
  ladders,
  steps,
  stepReasons,
  sideReasons,
  builds,
  ignoredCauses,
  droppedCauses,
  obstacles,
  onSide: {
    left: (name: string): string => `${name} on the left`,
    right: (name: string): string => `${name} on the right`,
  },
  ignored: (hint: string, name: string, cause: string): string => `The ${hint} hint on ${name} is ignored: ${cause}`,
  dropped: (hint: string, cause: string): string => `The hint ${hint} is ignored: ${cause}`,
  needsAdaptive: "it works only while spark.sql.adaptive.enabled is true.",
  tooLargeToBroadcast: "Spark plans this, but fails at run time if the broadcast is really above 8 GiB.",
  edits: {
    addHint: (code: string, name: string | undefined): EditWords => ["Add ", code, name ? ` to ${name}` : ""],
    nameSide: (alias: string, name: string): EditWords => [`Bracket the join of ${name}, and call it `, alias, ""],
    removeHint: (code: string): EditWords => ["Remove ", code, ""],
    setting: (code: string): EditWords => ["Set ", code, ""],
    size: (table: string, to: string, grows: boolean, stored: boolean): EditWords => [
      `${grows ? "Grow" : "Shrink"} ${stored ? "the stored size of " : ""}`,
      table,
      ` to ${to}`,
    ],
  },
  requirements: {
    outcomes,
    reasons: requirementReasons,
    requires: "Requires",
    offers: "Input offers",
    inputs: ["Left input", "Right input"],
    none: "No operator in this plan requires a distribution or an order, so nothing had to be added.",
    addedFor: (parent: string): string => `Added for ${parent}.`,
    asked: {
      Exchange: "is there because the query repartitions.",
      BroadcastExchange: "gives dynamic partition pruning its keys. The join reuses it.",
      Sort: "is there because the query asks for this order.",
    },
  },
};
