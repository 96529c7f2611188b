import type { PlanContext } from "../../context.ts";
import { limitExceeded } from "../../errors.ts";
import { alias } from "../../expressions/build.ts";
import { expressions } from "../../expressions/tree.ts";
import { project } from "../../logical/build.ts";
import { output } from "../../logical/output.ts";
import type { CTERelationDef, CTERelationRef, LogicalPlan, PlanOf } from "../../logical/plan.ts";
import { freshIds } from "../../logical/rewrite-attributes.ts";
import { innerPlans } from "../../logical/subqueries.ts";
import { plans } from "../../logical/tree.ts";
import { zip } from "../support/lists.ts";
import { sameColumns, withChild } from "../support/operators.ts";
import { forSubqueries, subqueryPlans, withPlan } from "../support/subqueries.ts";

/** Every operator of one kind, in the plan and in its subqueries. */
export const collectEverywhere = <K extends LogicalPlan["kind"]>(plan: LogicalPlan, kind: K): PlanOf<K>[] => [
  ...plans.collect(plan, kind),
  ...subqueryPlans(plan).flatMap((subquery) => collectEverywhere(subquery, kind)),
];

/** Each use is a copy, so a chain of CTEs can double the plan at every link. */
const MAX_OPERATORS = 10_000;

function checkExpandedSize(root: LogicalPlan): void {
  const sizes = new Map<number, number>();
  const sizeOf = (plan: LogicalPlan): number => {
    if (plan.kind === "CTERelationRef") return sizes.get(plan.id) ?? 1;
    const size = [...plans.children(plan), ...innerPlans(plan)].reduce((sum, input) => sum + sizeOf(input), 1);
    if (plan.kind !== "CTERelationDef") return size;
    sizes.set(plan.id, size);
    return 0;
  };
  if (sizeOf(root) > MAX_OPERATORS) throw limitExceeded(MAX_OPERATORS, "operators once CTEs are inlined", root.span);
}

/** The definition's plan under the reference's column ids. A second use needs ids of its own throughout. */
function instantiate(definition: LogicalPlan, reference: CTERelationRef, context: PlanContext): LogicalPlan {
  if (sameColumns(reference.output, output(definition))) return definition;
  const copy = freshIds(definition, context);
  return project(
    zip(output(copy), reference.output).map(([column, { name, id }]) => alias(column, name, id)),
    copy,
  );
}

/**
 * Puts a copy of a definition's body in the place of each reference to it.
 * `bodyFor` is given the definition with its own references expanded, and gives undefined to keep the definition.
 */
export function expandReferences(
  root: LogicalPlan,
  bodyFor: (definition: CTERelationDef) => LogicalPlan | undefined,
  context: PlanContext,
): LogicalPlan {
  checkExpandedSize(root);
  const bodies = new Map<number, LogicalPlan | undefined>();

  const expandHere = (plan: LogicalPlan): LogicalPlan => {
    if (plan.kind === "CTERelationRef") {
      const body = bodies.get(plan.id);
      return body ? instantiate(body, plan, context) : plan;
    }
    if (plan.kind !== "WithCTE") return plans.mapChildren(mapOwnSubqueries(plan, expandHere), expandHere);
    const definitions = plan.definitions.flatMap((original) => {
      const definition = withChild(original, expandHere(original.child));
      bodies.set(definition.id, bodyFor(definition));
      return bodies.get(definition.id) ? [] : [definition];
    });
    const child = expandHere(plan.child);
    return definitions.length > 0 ? { ...plan, definitions, child } : child;
  };
  return expandHere(root);
}

const mapOwnSubqueries = (plan: LogicalPlan, map: (plan: LogicalPlan) => LogicalPlan): LogicalPlan =>
  plans.mapExpressions(plan, (expression) =>
    expressions.transformUp(
      expression,
      forSubqueries((subquery) => withPlan(subquery, map(subquery.plan))),
    ),
  );
