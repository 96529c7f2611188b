import { notModelled } from "../../errors.ts";
import type { Expression, SortOrder } from "../../expressions/expression.ts";
import { output } from "../../logical/output.ts";
import type { LogicalPlan, PlanOf } from "../../logical/plan.ts";
import { hasSubquery } from "../../optimizer/support/subqueries.ts";
import { DEFAULT_PARALLELISM } from "../../settings/settings.ts";
import type { ShuffleOrigin } from "../operators/exchanges.ts";
import { type Partitioning, SINGLE_PARTITION } from "../partitioning.ts";
import type { PhysicalPlan } from "../plan.ts";
import { countOf, sliceOf } from "./special-limits.ts";
import type { Planner, Strategy } from "./strategy.ts";

type Repartitioning = PlanOf<"Repartition" | "RepartitionByExpression" | "RebalancePartitions">;

const isOrder = (keys: readonly Expression[]): keys is readonly SortOrder[] => keys[0]?.kind === "SortOrder";

function partitioningBy(keys: readonly Expression[], count: number): Partitioning {
  if (keys.length === 0) return { kind: "roundRobin", count };
  return isOrder(keys) ? { kind: "range", order: keys, count } : { kind: "hash", keys, count };
}

function originOf(plan: Repartitioning, keys: readonly Expression[]): ShuffleOrigin {
  if (plan.kind !== "RebalancePartitions" && plan.count !== undefined) return "REPARTITION_BY_NUM";
  if (keys.length === 0) return "REBALANCE_PARTITIONS_BY_NONE";
  return plan.kind === "RebalancePartitions" ? "REBALANCE_PARTITIONS_BY_COL" : "REPARTITION_BY_COL";
}

/** The only Exchanges that a strategy makes are those that the query asks for. */
function repartition(plan: Repartitioning, planner: Planner): PhysicalPlan {
  const { context } = planner;
  const child = planner.plan(plan.child);
  if (plan.kind === "Repartition" && !plan.shuffle) return { kind: "Coalesce", count: plan.count, child };
  const keys = plan.kind === "Repartition" ? [] : plan.keys;
  if (keys.some(hasSubquery)) throw notModelled("repartitioning by a subquery", plan.span);
  const count = plan.count ?? context.settings.shufflePartitions;
  // A rebalance keeps its partitioning, because adaptive execution may still split the one partition.
  const partitioning =
    count === 1 && plan.kind !== "RebalancePartitions" ? SINGLE_PARTITION : partitioningBy(keys, count);
  return { kind: "Exchange", partitioning, origin: originOf(plan, keys), planId: context.nextId(), child };
}

/** In the middle of a query, each partition is cut short first, and one task then cuts what they kept. */
function limit(plan: PlanOf<"GlobalLimit" | "Offset">, planner: Planner): PhysicalPlan {
  const slice = sliceOf(plan);
  if (!slice) return { kind: "GlobalLimit", limit: countOf(plan), offset: 0, child: planner.plan(plan.child) };
  const { limit, offset } = slice;
  const child = planner.plan(slice.input);
  return { kind: "GlobalLimit", limit, offset, child: limit < 0 ? child : { kind: "LocalLimit", limit, child } };
}

function planBasic(plan: LogicalPlan, planner: Planner): PhysicalPlan | undefined {
  switch (plan.kind) {
    case "Project":
      return { kind: "Project", projectList: plan.projectList, child: planner.plan(plan.child) };
    case "Filter":
    case "Sort":
    case "Expand":
    case "Sample":
      return { ...plan, child: planner.plan(plan.child) };
    case "Union":
      return { kind: "Union", inputs: plan.inputs.map(planner.plan) };
    case "Generate": {
      const { generator, outer } = plan;
      const kept = output(plan).slice(0, -plan.generated.length);
      const generated = output(plan).slice(kept.length);
      return { kind: "Generate", generator, outer, kept, generated, child: planner.plan(plan.child) };
    }
    case "LocalLimit":
      return { kind: "LocalLimit", limit: countOf(plan), child: planner.plan(plan.child) };
    case "GlobalLimit":
    case "Offset":
      return limit(plan, planner);
    case "Repartition":
    case "RepartitionByExpression":
    case "RebalancePartitions":
      return repartition(plan, planner);
    case "Range":
      return { ...plan, splits: plan.splits ?? DEFAULT_PARALLELISM };
    case "LocalRelation":
      return { kind: "LocalTableScan", output: plan.output, rows: plan.rows };
    case "LogicalRDD":
      return { kind: "RDDScan", source: "ExistingRDD", output: plan.output, rows: plan.rows };
    case "OneRowRelation":
      return { kind: "RDDScan", source: "OneRowRelation", output: [], rows: [[]] };
    default:
      return undefined;
  }
}

/** The logical nodes that can be run in only one way. */
export const basicOperators: Strategy = { name: "BasicOperators", apply: planBasic };
