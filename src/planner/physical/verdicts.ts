import type { SortOrder } from "../expressions/expression.ts";
import type { Distribution, OfferedOrder, Partitioning } from "./partitioning.ts";
import type { PhysicalPlan } from "./plan.ts";

export type DistributionMet =
  | "nothingRequired"
  /** One partition holds every row, so any rows that must meet do. */
  | "singlePartition"
  /** Partitioned on the required keys, or on some of them, which keeps equal rows together just as well. */
  | "clusteredOnKeys"
  | "rangesInOrder"
  | "alreadyBroadcast"
  /** Both sides of a join put equal keys in the partition with the same number. */
  | "coPartitioned";

export type DistributionUnmet =
  | "notBroadcast"
  | "notSinglePartition"
  /** Not partitioned by any key. */
  | "notPartitioned"
  /** Partitioned by something that is not among the required keys. */
  | "otherKeys"
  | "notRangesInOrder"
  /** The rest concern a join's side that is clustered, but not in step with the other side. */
  | "onlySomeJoinKeys"
  /** Range boundaries come from sampling, so no other input can be split in the same way. */
  | "rangesCannotBeMatched"
  | "partitionCountDiffers"
  /** Hashed on keys that do not pair up, in order, with those of the other side. */
  | "keysPairDifferently"
  /** Correct, but the join would have fewer tasks than Spark will settle for. */
  | "tooFewPartitions";

export type DistributionVerdict = {
  /** The operator that requires it. */
  readonly parent: PhysicalPlan["kind"];
  readonly required: Distribution;
  readonly offered: Partitioning;
} & (
  | { readonly satisfied: true; readonly reason: DistributionMet }
  /** `remedy` is what an Exchange must produce to put it right. */
  | { readonly satisfied: false; readonly reason: DistributionUnmet; readonly remedy: Partitioning }
);

export type OrderingVerdict = {
  readonly parent: PhysicalPlan["kind"];
  readonly required: readonly SortOrder[];
  readonly offered: readonly OfferedOrder[];
} & (
  | { readonly satisfied: true; readonly reason: "nothingRequired" | "alreadySorted" }
  | { readonly satisfied: false; readonly reason: "unsorted" | "otherOrder" | "tooFewSortKeys" }
);

/** What an operator requires of one child, beside what that child offers. */
export interface ChildVerdict {
  readonly distribution: DistributionVerdict;
  readonly ordering: OrderingVerdict;
}
