import type { SortOrder } from "../expressions/expression.ts";
import type { Settings } from "../settings/settings.ts";
import { statistics } from "../statistics/statistics.ts";
import { inStep, type JoinInput, realign } from "./co-partitioning.ts";
import { isShuffledJoin } from "./operators/joins.ts";
import {
  alternatives,
  type Distribution,
  type OfferedOrder,
  type Partitioning,
  SINGLE_PARTITION,
} from "./partitioning.ts";
import type { PhysicalPlan } from "./plan.ts";
import {
  outputOrdering,
  outputPartitioning,
  requiredChildDistribution,
  requiredChildOrdering,
} from "./properties/index.ts";
import { isSortedBy, partitionKeys, satisfies } from "./properties/satisfies.ts";
import { physicalPlans } from "./tree.ts";
import type { ChildVerdict, DistributionMet, DistributionVerdict, OrderingVerdict } from "./verdicts.ts";

type Parent = PhysicalPlan["kind"];

/** Spark's default for `spark.sql.maxSinglePartitionBytes`. */
const LARGEST_SINGLE_PARTITION = 128n * 2n ** 20n;

const MET: Record<Distribution["kind"], DistributionMet> = {
  unspecified: "nothingRequired",
  clustered: "clusteredOnKeys",
  ordered: "rangesInOrder",
  allTuples: "singlePartition",
  broadcast: "alreadyBroadcast",
};

/** Judges one child on its own, and says which Exchange would make up for what it lacks. */
function checkDistribution(
  parent: Parent,
  offered: Partitioning,
  required: Distribution,
  count: number,
): DistributionVerdict {
  if (required.kind === "unspecified" || satisfies(offered, required)) {
    const alone = offered.kind === "single" && required.kind !== "unspecified";
    return { parent, required, offered, satisfied: true, reason: alone ? "singlePartition" : MET[required.kind] };
  }
  const unmet = { parent, required, offered, satisfied: false } as const;
  switch (required.kind) {
    case "broadcast":
      return { ...unmet, reason: "notBroadcast", remedy: required };
    case "allTuples":
      return { ...unmet, reason: "notSinglePartition", remedy: SINGLE_PARTITION };
    case "ordered":
      return { ...unmet, reason: "notRangesInOrder", remedy: { kind: "range", order: required.order, count } };
    case "clustered": {
      const reason = alternatives(offered).some(partitionKeys) ? "otherKeys" : "notPartitioned";
      return { ...unmet, reason, remedy: { kind: "hash", keys: required.keys, count } };
    }
  }
}

function checkOrdering(
  parent: Parent,
  offered: readonly OfferedOrder[],
  required: readonly SortOrder[],
): OrderingVerdict {
  if (isSortedBy(offered, required)) {
    return {
      parent,
      required,
      offered,
      satisfied: true,
      reason: required.length > 0 ? "alreadySorted" : "nothingRequired",
    };
  }
  const isPrefix = isSortedBy(offered, required.slice(0, offered.length));
  const reason = offered.length === 0 ? "unsorted" : isPrefix ? "tooFewSortKeys" : "otherOrder";
  return { parent, required, offered, satisfied: false, reason };
}

const isSmallSinglePartition = (child: PhysicalPlan): boolean =>
  outputPartitioning(child).kind === "single" &&
  (!child.logical || statistics(child.logical).sizeInBytes <= LARGEST_SINGLE_PARTITION);

/** Revises the verdicts on a shuffled join's two sides, which must also agree with each other. */
function checkTogether(
  children: readonly PhysicalPlan[],
  verdicts: readonly DistributionVerdict[],
  settings: Settings,
): readonly DistributionVerdict[] {
  if (children.every(isSmallSinglePartition)) return verdicts;
  const inputs = verdicts.map((verdict, index) => ({
    keys: verdict.required.kind === "clustered" ? verdict.required.keys : [],
    partitioning: verdict.satisfied ? verdict.offered : verdict.remedy,
    freshlyShuffled: !verdict.satisfied || children[index]?.kind === "Exchange",
  }));
  const changes = realign(inputs, settings);
  return verdicts.map((verdict, index): DistributionVerdict => {
    const change = changes[index];
    if (!verdict.satisfied) return change ? { ...verdict, remedy: change.remedy } : verdict;
    return change ? { ...verdict, satisfied: false, ...change } : { ...verdict, reason: "coPartitioned" };
  });
}

/**
 * For each child: what the operator requires, what the child offers, and whether that is enough.
 * A child that has to be shuffled offers no order, since a shuffle would lose it.
 */
export function checkChildren(plan: PhysicalPlan, settings: Settings): readonly ChildVerdict[] {
  const children = physicalPlans.children(plan);
  const orderings = requiredChildOrdering(plan);
  const alone = requiredChildDistribution(plan).map((required, index) =>
    checkDistribution(plan.kind, outputPartitioning(children[index] ?? plan), required, settings.shufflePartitions),
  );
  const distributions = isShuffledJoin(plan) && !plan.skew ? checkTogether(children, alone, settings) : alone;
  return distributions.map((distribution, index) => {
    const offered = distribution.satisfied ? outputOrdering(children[index] ?? plan) : [];
    return { distribution, ordering: checkOrdering(plan.kind, offered, orderings[index] ?? []) };
  });
}

/**
 * Whether every operator of a plan would compute the right rows. This asks less than `checkChildren`,
 * which also objects to a join that is correct but has fewer partitions, or fewer keys, than Spark likes.
 */
export function meetsRequirements(plan: PhysicalPlan): boolean {
  const children = physicalPlans.children(plan);
  const distributions = requiredChildDistribution(plan);
  const orderings = requiredChildOrdering(plan);
  const isMet = (child: PhysicalPlan, index: number): boolean =>
    satisfies(outputPartitioning(child), distributions[index] ?? { kind: "unspecified" }) &&
    isSortedBy(outputOrdering(child), orderings[index] ?? []);
  if (!children.every(isMet) || !children.every(meetsRequirements)) return false;
  if (!isShuffledJoin(plan) || plan.skew) return true;
  const input = (side: "left" | "right"): JoinInput => ({
    keys: plan[`${side}Keys`],
    partitioning: outputPartitioning(plan[side]),
    freshlyShuffled: false,
  });
  return inStep(input("left"), input("right"));
}
