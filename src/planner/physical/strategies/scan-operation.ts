import type { Expression, NamedExpression } from "../../expressions/expression.ts";
import { deterministic } from "../../expressions/properties.ts";
import type { LogicalPlan, PlanOf } from "../../logical/plan.ts";
import { canCollapse } from "../../optimizer/projections/collapse-project.ts";
import { aliasesOf, mergeLists, substitute } from "../../optimizer/support/aliases.ts";

/** A run of Projects and Filters over a table, restated in the table's own columns. */
export interface ScanOperation<Source> {
  readonly source: Source;
  /** Absent when the run has no Project. */
  readonly projects?: readonly NamedExpression[] | undefined;
  /** Lowest first. */
  readonly filters: readonly Expression[];
}

/** Scans are planned together with what stands directly on them, since that says what need not be read. */
export function scanOperation<K extends "Relation" | "InMemoryRelation">(
  plan: LogicalPlan,
  kind: K,
): ScanOperation<PlanOf<K>> | undefined {
  if (plan.kind === kind) return { source: plan as PlanOf<K>, filters: [] };
  if (plan.kind !== "Project" && plan.kind !== "Filter") return undefined;
  const below = scanOperation(plan.child, kind);
  if (!below) return undefined;
  const { projects = [], filters } = below;
  if (plan.kind === "Project") {
    if (!canCollapse(plan.projectList, projects)) return undefined;
    return { ...below, projects: mergeLists(plan.projectList, projects) };
  }
  if (!projects.every(deterministic) || !canCollapse([plan.condition], projects)) return undefined;
  return { ...below, filters: [...filters, substitute(plan.condition, aliasesOf(projects))] };
}
