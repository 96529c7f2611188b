import type { PlanContext } from "../context.ts";
import type { LogicalPlan } from "../logical/plan.ts";
import { plans } from "../logical/tree.ts";
import { hostsDefinitions, resolveWith, withDefinitions } from "./rules/cte-substitution.ts";
import { relationDeduplicator } from "./rules/deduplicate-relations.ts";
import { resolveAggregate, resolveHaving } from "./rules/resolve-aggregate.ts";
import { resolveFilter, resolveRepartition, resolveSort } from "./rules/resolve-filter-and-sort.ts";
import { resolveLateralView } from "./rules/resolve-generate.ts";
import { resolveHint } from "./rules/resolve-hints.ts";
import { resolveInlineTable } from "./rules/resolve-inline-tables.ts";
import { resolveJoin, resolveLateralJoin, resolveUsingJoin } from "./rules/resolve-joins.ts";
import { resolveLimit, resolveOtherOperator, resolveScript } from "./rules/resolve-other-operators.ts";
import { resolvePivot } from "./rules/resolve-pivot.ts";
import { resolveProject } from "./rules/resolve-project.ts";
import { resolveColumnAliases, resolveRelation } from "./rules/resolve-relations.ts";
import { resolveIntersectOrExcept, resolveUnion } from "./rules/resolve-set-operations.ts";
import { resolveTableFunction } from "./rules/resolve-table-functions.ts";
import { resolveUnpivot } from "./rules/resolve-unpivot.ts";
import { resolveChild, type Scope } from "./scope.ts";

/**
 * Binds every name, types every expression and checks the result. Spark repeats its rules until nothing changes;
 * here each operator is finished in one step, on top of its finished children.
 */
export function analyze(plan: LogicalPlan, context: PlanContext): LogicalPlan {
  return resolve(plan, {
    context,
    resolve,
    deduplicate: relationDeduplicator(context),
    ctes: new Map(),
  });
}

function resolve(plan: LogicalPlan, scope: Scope): LogicalPlan {
  if (!scope.definitions && hostsDefinitions(plan)) return withDefinitions(plan, scope);
  switch (plan.kind) {
    case "UnresolvedRelation":
      return resolveRelation(plan, scope);
    case "Analyzed":
      return scope.deduplicate(plan.plan);
    case "UnresolvedInlineTable":
      return resolveInlineTable(plan, scope);
    case "UnresolvedTableFunction":
      return resolveTableFunction(plan, scope);
    case "UnresolvedColumnAliases":
      return resolveColumnAliases(plan, scope);
    case "UnresolvedWith":
      return resolveWith(plan, scope);
    case "UnresolvedHint":
      return resolveHint(plan, scope);
    case "Project":
    case "UnresolvedProject":
      return resolveProject(plan, scope);
    case "Aggregate":
    case "UnresolvedAggregate":
      return resolveAggregate(plan, scope);
    case "UnresolvedHaving":
      return resolveHaving(plan, scope);
    case "Filter":
      return resolveFilter(plan, scope);
    case "Sort":
      return resolveSort(plan, scope);
    case "RepartitionByExpression":
      return resolveRepartition(plan, scope);
    case "Join":
      return resolveJoin(plan, scope);
    case "UnresolvedUsingJoin":
      return resolveUsingJoin(plan, scope);
    case "UnresolvedLateralJoin":
      return resolveLateralJoin(plan, scope);
    case "Union":
      return resolveUnion(plan, scope);
    case "Intersect":
    case "Except":
      return resolveIntersectOrExcept(plan, scope);
    case "UnresolvedGenerate":
      return resolveLateralView(plan, scope);
    case "Pivot":
      return resolvePivot(plan, scope);
    case "Unpivot":
      return resolveUnpivot(plan, scope);
    case "UnresolvedScript":
      return resolveScript(plan, scope);
    case "GlobalLimit":
    case "LocalLimit":
    case "Offset":
      return resolveLimit(plan, scope);
    case "WithWindowDefinition": {
      const windows = new Map(plan.windows.map((window) => [window.name, window]));
      return resolveChild(plan, { ...scope, windows });
    }
    default:
      return plans.children(plan).length > 0 ? resolveOtherOperator(plan, scope) : scope.deduplicate(plan);
  }
}
