import { aggregate, project } from "../../logical/build.ts";
import type { LogicalPlan, Project } from "../../logical/plan.ts";
import type { UnresolvedProject } from "../../logical/unresolved.ts";
import { hasAggregate } from "../expressions/kinds.ts";
import { resolveSelectList } from "../expressions/select-list.ts";
import { resolveChild, type Scope } from "../scope.ts";
import { completeAggregate } from "./resolve-aggregate.ts";
import { extractGenerators } from "./resolve-generate.ts";
import { completeProject } from "./resolve-lateral-column-aliases.ts";

export function resolveProject(plan: Project | UnresolvedProject, scope: Scope): LogicalPlan {
  const { context } = scope;
  const child = resolveChild(plan, scope);
  const list = resolveSelectList(plan.projectList, child, scope);
  // Spark's GlobalAggregates: a select list with an aggregate makes one group of all the rows.
  if (list.columns.some(hasAggregate)) {
    return completeAggregate({ ...aggregate([], list.columns, child), span: plan.span }, list, scope);
  }
  const generated = extractGenerators({ ...project(list.columns, child), span: plan.span }, list, context);
  return completeProject(generated, list, context);
}
