import { notModelled } from "../planner/errors.ts";
import { partitionCount } from "../planner/physical/partitioning.ts";
import type { PhysicalPlan } from "../planner/physical/plan.ts";
import { outputPartitioning } from "../planner/physical/properties/index.ts";
import { DEFAULT_PARALLELISM } from "../planner/settings/settings.ts";
import { broadcastHashJoin, broadcastNestedLoopJoin, cartesianProduct, shuffledJoin } from "./joins/joins.ts";
import type { Partitions, Run } from "./operator.ts";
import { aggregate } from "./operators/aggregates.ts";
import { expand, filter, generate, limit, project, union } from "./operators/basic.ts";
import { broadcastExchange, exchange } from "./operators/exchanges.ts";
import { fileScan, inMemoryTableScan, range } from "./operators/scans.ts";
import { sort, takeOrderedAndProject } from "./operators/sorts.ts";
import { window, windowGroupLimit } from "./operators/windows.ts";
import { refuseCoalescedPartitionIds } from "./partition-id.ts";
import { slices } from "./partitioner.ts";

/** Runs one operator. Like Spark's, each trusts that its inputs are distributed and sorted as it requires. */
export function doExecute(plan: PhysicalPlan, run: Run): Partitions {
  switch (plan.kind) {
    case "FileScan":
      return fileScan(plan, run);
    case "LocalTableScan":
    case "RDDScan":
      return slices(plan.rows, partitionCount(outputPartitioning(plan)) || DEFAULT_PARALLELISM);
    case "Range":
      return range(plan, run);
    case "InMemoryTableScan":
      return inMemoryTableScan(plan, run);
    case "EmptyRelation":
      return [[]];
    case "Project":
      return project(plan, run);
    case "Filter":
      return filter(plan, run);
    case "Expand":
      return expand(plan, run);
    case "Generate":
      return generate(plan, run);
    case "Union":
      return union(plan, run);
    case "Sort":
      return sort(plan, run);
    case "TakeOrderedAndProject":
      return takeOrderedAndProject(plan, run);
    case "CollectLimit":
    case "GlobalLimit":
      return limit(plan, run);
    case "LocalLimit":
      return run.input(plan.child).map((rows) => rows.slice(0, plan.limit));
    case "Coalesce": {
      const partitions = run.input(plan.child);
      return slices(partitions, Math.min(plan.count, partitions.length)).map((merged) => merged.flat());
    }
    case "Window":
      return window(plan, run);
    case "WindowGroupLimit":
      return windowGroupLimit(plan, run);
    case "HashAggregate":
    case "ObjectHashAggregate":
    case "SortAggregate":
      return aggregate(plan, run);
    case "BroadcastHashJoin":
      return broadcastHashJoin(plan, run);
    case "ShuffledHashJoin":
    case "SortMergeJoin":
      return shuffledJoin(plan, run);
    case "BroadcastNestedLoopJoin":
      return broadcastNestedLoopJoin(plan, run);
    case "CartesianProduct":
      return cartesianProduct(plan, run);
    case "Exchange":
      return exchange(plan, run);
    case "BroadcastExchange":
      return broadcastExchange(plan, run);
    case "ReusedExchange":
      return run.input(plan.exchange);
    case "ReusedSubquery":
      return run.input(plan.subquery);
    case "AdaptiveSparkPlan":
      if (run.context.settings.coalescePartitions) refuseCoalescedPartitionIds(plan);
      return run.input(plan.child);
    case "ColumnarToRow":
    case "Subquery":
    case "SubqueryBroadcast":
    case "QueryStage":
      return run.input(plan.child);
    case "AQEShuffleRead":
      throw notModelled("running a plan that adaptive execution has revised", plan.span);
    case "EvalPython":
      throw notModelled(`running the Python UDF ${plan.udfs.map(({ name }) => name).join(", ")}`, plan.span);
    case "ScriptTransformation":
      throw notModelled(`running the script ${plan.script}`, plan.span);
    case "Sample":
      throw notModelled("running a random sample", plan.span);
  }
}
