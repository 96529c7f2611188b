import type { Expression, NamedExpression } from "../expressions/expression.ts";
import type { Aggregate, Filter, LogicalPlan, Project } from "./plan.ts";

export const project = (projectList: readonly NamedExpression[], child: LogicalPlan): Project => ({
  kind: "Project",
  projectList,
  child,
});

export const filter = (condition: Expression, child: LogicalPlan): Filter => ({ kind: "Filter", condition, child });

export const aggregate = (
  groupBy: readonly Expression[],
  results: readonly NamedExpression[],
  child: LogicalPlan,
): Aggregate => ({ kind: "Aggregate", groupBy, results, child });
