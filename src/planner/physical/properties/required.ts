import { ascending, cast } from "../../expressions/build.ts";
import type { Expression, SortOrder } from "../../expressions/expression.ts";
import { dataType } from "../../expressions/properties.ts";
import { BIGINT } from "../../types/data-type.ts";
import { isIntegral } from "../../types/type-properties.ts";
import type { BroadcastMode, Distribution } from "../partitioning.ts";
import type { PhysicalPlan } from "../plan.ts";
import type { Side } from "../strategies/join-choice.ts";
import { physicalPlans } from "../tree.ts";

const UNSPECIFIED: Distribution = { kind: "unspecified" };

/** Without keys all rows are one group, which is why a window with no PARTITION BY runs in a single task. */
const groupedBy = (keys: readonly Expression[]): Distribution =>
  keys.length > 0 ? { kind: "clustered", keys } : { kind: "allTuples" };

/** A lone whole-number key is widened to a long, for which Spark has a much faster hash table. */
export function hashedOn(keys: readonly Expression[], nullAware = false): BroadcastMode {
  const widened = (key: Expression): Expression =>
    isIntegral(dataType(key)) && dataType(key).kind !== "bigint" ? cast(key, BIGINT) : key;
  return { kind: "hashed", keys: keys.length === 1 ? keys.map(widened) : keys, nullAware };
}

const broadcasting = (side: Side, mode: BroadcastMode): Distribution[] =>
  side === "left" ? [{ kind: "broadcast", mode }, UNSPECIFIED] : [UNSPECIFIED, { kind: "broadcast", mode }];

/** For each child, how its rows must be spread for the operator to be right when it sees one partition at a time. */
export function requiredChildDistribution(plan: PhysicalPlan): readonly Distribution[] {
  switch (plan.kind) {
    case "SortMergeJoin":
    case "ShuffledHashJoin":
      // The pieces of a split partition were paired up by adaptive execution, and must be left as they are.
      return plan.skew ? [UNSPECIFIED, UNSPECIFIED] : [groupedBy(plan.leftKeys), groupedBy(plan.rightKeys)];
    case "BroadcastHashJoin": {
      const { buildSide, nullAware } = plan;
      return broadcasting(buildSide, hashedOn(plan[`${buildSide}Keys`], nullAware));
    }
    case "BroadcastNestedLoopJoin":
      return broadcasting(plan.buildSide, { kind: "identity" });
    case "HashAggregate":
    case "ObjectHashAggregate":
    case "SortAggregate":
      return [plan.clusterBy ? groupedBy(plan.clusterBy) : UNSPECIFIED];
    case "Window":
      return [groupedBy(plan.partitionBy)];
    case "WindowGroupLimit":
      return [plan.phase === "Final" ? groupedBy(plan.partitionBy) : UNSPECIFIED];
    case "Sort":
      return [plan.global ? { kind: "ordered", order: plan.order } : UNSPECIFIED];
    case "GlobalLimit":
      return [{ kind: "allTuples" }];
    default:
      return physicalPlans.children(plan).map(() => UNSPECIFIED);
  }
}

/** For each child, the order that its rows must have within each partition. */
export function requiredChildOrdering(plan: PhysicalPlan): readonly (readonly SortOrder[])[] {
  switch (plan.kind) {
    case "SortMergeJoin":
      return [plan.leftKeys.map(ascending), plan.rightKeys.map(ascending)];
    case "SortAggregate":
      return [plan.groupBy.map(ascending)];
    case "Window":
    case "WindowGroupLimit":
      return [[...plan.partitionBy.map(ascending), ...plan.orderBy]];
    default:
      return physicalPlans.children(plan).map(() => []);
  }
}

export const requiresNothing = (plan: PhysicalPlan): boolean =>
  requiredChildDistribution(plan).every((required) => required === UNSPECIFIED) &&
  requiredChildOrdering(plan).every((order) => order.length === 0);
