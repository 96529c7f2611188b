export type { CatalogSpec, TableSpec } from "./catalog/table.ts";
export { PlanError } from "./errors.ts";
export { PLAN_TEXTS, type PlanTextName, planText } from "./explain/plan-text.ts";
export type { LogicalPlan } from "./logical/plan.ts";
export type { PhysicalPlan } from "./physical/plan.ts";
export { planQuery } from "./session/plan-query.ts";
export type { PlanningObserver, QueryExecution } from "./session/query-execution.ts";
export { LANGUAGES, type Language, type QueryRequest } from "./session/request.ts";
