import type { Settings } from "../../settings/settings.ts";
import type { Rule } from "../../tree/rules.ts";
import { isShuffledJoin, type ShuffledJoin } from "../operators/joins.ts";
import type { FileScan } from "../operators/scans.ts";
import { alternatives } from "../partitioning.ts";
import type { PhysicalPlan } from "../plan.ts";
import { outputPartitioning } from "../properties/index.ts";
import { satisfies } from "../properties/satisfies.ts";
import type { Side } from "../strategies/join-choice.ts";
import { otherSide } from "../strategies/join-sides.ts";
import { physicalPlans } from "../tree.ts";

/** The scan whose partitions these still are. */
function scanUnder(plan: PhysicalPlan): FileScan | undefined {
  if (plan.kind === "Filter" || plan.kind === "Project") return scanUnder(plan.child);
  if (plan.kind === "BroadcastHashJoin" || plan.kind === "BroadcastNestedLoopJoin") {
    return scanUnder(plan[otherSide(plan.buildSide)]);
  }
  return plan.kind === "FileScan" && plan.buckets?.coalescedTo === undefined ? plan : undefined;
}

function bucketCount(join: ShuffledJoin, side: Side): number | undefined {
  const keys = join[`${side}Keys`];
  const onAllKeys = alternatives(outputPartitioning(join[side])).some(
    (offered) =>
      offered.kind === "hash" && offered.keys.length === keys.length && satisfies(offered, { kind: "clustered", keys }),
  );
  return onAllKeys ? scanUnder(join[side])?.table.buckets?.count : undefined;
}

function coalesce(join: ShuffledJoin, settings: Settings): PhysicalPlan | undefined {
  const [left, right] = [bucketCount(join, "left"), bucketCount(join, "right")];
  if (!left || !right || left === right) return undefined;
  const coalescedTo = Math.min(left, right);
  const ratio = Math.max(left, right) / coalescedTo;
  const side = left > right ? "left" : "right";
  if (!Number.isInteger(ratio) || ratio > settings.coalesceBucketsMaxRatio) return undefined;
  // Larger partitions on the build side would mean larger hash tables.
  if (join.kind === "ShuffledHashJoin" && join.buildSide === side) return undefined;
  const folded = physicalPlans.transformUp(join[side], {
    FileScan: (scan) => scan.buckets && { ...scan, buckets: { ...scan.buckets, coalescedTo } },
  });
  return { ...join, [side]: folded };
}

/** A row in bucket 11 of 16 would be in bucket 3 of 8. Reading buckets 3 and 11 as one spares the join a shuffle. */
export const coalesceBucketsInJoin: Rule<PhysicalPlan> = {
  name: "CoalesceBucketsInJoin",
  apply: (root, { settings }) =>
    settings.coalesceBuckets
      ? physicalPlans.transformDown(root, (plan) => (isShuffledJoin(plan) ? coalesce(plan, settings) : undefined))
      : root,
};
