import type { PlanContext } from "../../context.ts";
import { limitExceeded } from "../../errors.ts";
import { alias } from "../../expressions/build.ts";
import { project } from "../../logical/build.ts";
import { output } from "../../logical/output.ts";
import type { CTERelationDef, CTERelationRef, LogicalPlan, WithCTE } from "../../logical/plan.ts";
import { freshIds } from "../../logical/rewrite-attributes.ts";
import { plans } from "../../logical/tree.ts";
import { memoize } from "../../tree/memoize.ts";
import { rule } from "../rule.ts";
import { zip } from "../support/lists.ts";
import { hasOnlyDeterministicExpressions, sameColumns } from "../support/operators.ts";
import { mapSubqueries, subqueriesIn, subqueryPlans, withPlan } from "../support/subqueries.ts";

/** Inlining copies a definition for each use, so a chain of CTEs can double the plan at every link. */
const MAX_OPERATORS = 20_000;

const referencesIn = (plan: LogicalPlan): CTERelationRef[] => [
  ...plans.collect(plan, "CTERelationRef"),
  ...subqueryPlans(plan).flatMap(referencesIn),
];

const definitionsIn = (plan: LogicalPlan): CTERelationDef[] => [
  ...plans.collect(plan, "CTERelationDef"),
  ...subqueryPlans(plan).flatMap(definitionsIn),
];

export const isDeterministicPlan: (plan: LogicalPlan) => boolean = memoize(
  (plan) => hasOnlyDeterministicExpressions(plan) && plans.children(plan).every(isDeterministicPlan),
);

const operatorCount: (plan: LogicalPlan) => number = memoize((plan) =>
  [
    ...plans.children(plan),
    ...plans
      .expressionsOf(plan)
      .flatMap(subqueriesIn)
      .map((subquery) => subquery.plan),
  ].reduce((count, input) => count + operatorCount(input), 1),
);

/** The definition's plan under the reference's column ids. A second use needs ids of its own throughout. */
export function instantiate(definition: LogicalPlan, reference: CTERelationRef, context: PlanContext): LogicalPlan {
  if (sameColumns(reference.output, output(definition))) return definition;
  const copy = freshIds(definition, context);
  return project(
    zip(output(copy), reference.output).map(([column, { name, id }]) => alias(column, name, id)),
    copy,
  );
}

function inlineAll(root: LogicalPlan, context: PlanContext): LogicalPlan {
  const definitions = new Map(definitionsIn(root).map((definition) => [definition.id, definition]));
  if (definitions.size === 0) return root;
  const uses = Map.groupBy(referencesIn(root), ({ id }) => id);
  const staysShared = ({ id, child }: CTERelationDef): boolean =>
    (uses.get(id)?.length ?? 0) > 1 &&
    !isDeterministicPlan(child) &&
    !plans.containsExpression(child, "OuterReference");
  const inlinedBody = memoize(({ child }: CTERelationDef) => inline(child));
  let operators = 0;

  function inline(plan: LogicalPlan): LogicalPlan {
    const withSubqueries = mapSubqueries(plan, (subquery) => withPlan(subquery, inline(subquery.plan)));
    return plans.transformUp(withSubqueries, { CTERelationRef: inlineReference, WithCTE: keepShared });
  }
  function keepShared(plan: WithCTE): LogicalPlan {
    const shared = plan.definitions.filter((own) => staysShared(definitions.get(own.id) ?? own));
    return shared.length > 0 ? { ...plan, definitions: shared } : plan.child;
  }
  function inlineReference(reference: CTERelationRef): LogicalPlan | undefined {
    const definition = definitions.get(reference.id);
    if (!definition || staysShared(definition)) return undefined;
    const body = inlinedBody(definition);
    operators += operatorCount(body);
    if (operators > MAX_OPERATORS)
      throw limitExceeded(MAX_OPERATORS, "operators once CTEs are inlined", reference.span);
    return instantiate(body, reference, context);
  }
  return inline(root);
}

/**
 * A CTE is not computed once: each use gets its own copy, which is then optimized in place.
 * Only one that is non-deterministic and used twice stays shared, since its uses must agree.
 */
export const inlineCte = rule("InlineCTE", (plan, context) =>
  context.scope === "query" ? inlineAll(plan, context) : plan,
);
