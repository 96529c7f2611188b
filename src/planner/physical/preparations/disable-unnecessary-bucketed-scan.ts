import type { Rule } from "../../tree/rules.ts";
import { isAggregate } from "../operators/aggregates.ts";
import { isExchange } from "../operators/exchanges.ts";
import type { PhysicalPlan } from "../plan.ts";
import { requiredChildDistribution } from "../properties/index.ts";
import { physicalPlans } from "../tree.ts";

/** What lies between a node and the nearest operator above it that needs its rows grouped. */
interface Path {
  readonly isWanted: boolean;
  readonly hasExchange: boolean;
  /** Only operators that are known not to care how their input is partitioned. */
  readonly isPlain: boolean;
}

const needsGroups = (plan: PhysicalPlan): boolean =>
  requiredChildDistribution(plan).some(({ kind }) => kind === "clustered" || kind === "allTuples");

function pathBelow(plan: PhysicalPlan, path: Path): Path {
  if (needsGroups(plan)) return { isWanted: true, hasExchange: false, isPlain: true };
  if (isExchange(plan)) return { ...path, hasExchange: true };
  const isPlain = plan.kind === "Sort" || plan.kind === "Project" || plan.kind === "Filter" || isAggregate(plan);
  return isPlain ? path : { ...path, isPlain };
}

function disable(plan: PhysicalPlan, path: Path): PhysicalPlan {
  if (plan.kind !== "FileScan") {
    const below = pathBelow(plan, path);
    return physicalPlans.mapChildren(plan, (child) => disable(child, below));
  }
  const savesShuffle = path.isWanted && !(path.hasExchange && path.isPlain);
  if (savesShuffle || plan.buckets?.read !== "bucketed") return plan;
  return { ...plan, buckets: { ...plan.buckets, read: "disabledByPlanner" } };
}

/** Reading by bucket means one task per bucket, however large. That is only worth it where it saves a shuffle. */
export const disableUnnecessaryBucketedScan: Rule<PhysicalPlan> = {
  name: "DisableUnnecessaryBucketedScan",
  apply: (plan, { settings }) =>
    settings.autoBucketedScan && physicalPlans.collect(plan, "FileScan").some((scan) => scan.buckets)
      ? disable(plan, { isWanted: false, hasExchange: false, isPlain: true })
      : plan,
};
