import { definePlanTree, type PlanTree } from "../expressions/plan-tree.ts";
import type { PhysicalPlan } from "./plan.ts";

const over =
  <const C extends string[]>(...children: C) =>
  <const E extends string[]>(...expressions: E) =>
    ({ children, expressions }) as const;
const leaf = over();
const unary = over("child");
const binary = over("left", "right");

export const physicalPlans: PlanTree<PhysicalPlan> = definePlanTree<PhysicalPlan>({
  EmptyRelation: leaf(),
  ScriptTransformation: unary(),
  EvalPython: unary("udfs"),
  Sample: unary(),
  Coalesce: unary(),
  RDDScan: leaf(),
  InMemoryTableScan: leaf("predicates"),
  AQEShuffleRead: unary(),
  // No rule may change a stage that has started. `inputsOf` looks inside it.
  QueryStage: leaf(),
  Generate: unary("generator"),
  Expand: unary("projections"),
  WindowGroupLimit: unary("partitionBy", "orderBy", "rank"),
  Window: unary("windows", "partitionBy", "orderBy"),
  CollectLimit: unary(),
  GlobalLimit: unary(),
  LocalLimit: unary(),
  TakeOrderedAndProject: unary("order", "projectList"),
  Union: over("inputs")(),
  Project: unary("projectList"),
  Filter: unary("condition"),
  Sort: unary("order"),
  FileScan: leaf("partitionFilters", "dataFilters"),
  BroadcastHashJoin: binary("leftKeys", "rightKeys", "condition"),
  ShuffledHashJoin: binary("leftKeys", "rightKeys", "condition"),
  SortMergeJoin: binary("leftKeys", "rightKeys", "condition"),
  HashAggregate: unary("clusterBy", "groupBy", "aggregates", "results"),
  Exchange: unary(),
  BroadcastExchange: unary(),
  ColumnarToRow: unary(),
  AdaptiveSparkPlan: unary(),
  BroadcastNestedLoopJoin: binary("condition"),
  CartesianProduct: binary("condition"),
  ObjectHashAggregate: unary("clusterBy", "groupBy", "aggregates", "results"),
  SortAggregate: unary("clusterBy", "groupBy", "aggregates", "results"),
  LocalTableScan: leaf(),
  Range: leaf(),
  ReusedExchange: leaf(),
  Subquery: unary(),
  SubqueryBroadcast: unary(),
  ReusedSubquery: leaf(),
});
