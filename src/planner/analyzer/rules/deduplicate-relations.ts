import type { PlanContext } from "../../context.ts";
import type { LogicalPlan } from "../../logical/plan.ts";
import { freshIds, producedAttributes } from "../../logical/rewrite-attributes.ts";

/**
 * A view, CTE or DataFrame that a query uses twice would bring the same column ids twice, and a self-join could not
 * tell its sides apart. The returned function gives new ids to the nodes whose columns it has met before.
 */
export function relationDeduplicator(context: PlanContext): (plan: LogicalPlan) => LogicalPlan {
  const seen = new Set<number>();
  // The first reference to a CTE shares its ids with the definition, so references are counted apart.
  const seenInReferences = new Set<number>();
  const metBefore = (node: LogicalPlan): boolean => {
    const ids = node.kind === "CTERelationRef" ? seenInReferences : seen;
    // A table's columns are renewed together, so one stands for all.
    const produced = node.kind === "Relation" ? node.output.slice(0, 1) : producedAttributes(node);
    if (produced.some(({ id }) => ids.has(id))) return true;
    for (const { id } of produced) ids.add(id);
    return false;
  };

  // Most DataFrame methods have one input, so the first plan is walked only when a second comes.
  let first: LogicalPlan | undefined;
  let count = 0;
  return (plan) => {
    if (++count === 1) {
      first = plan;
      return plan;
    }
    if (first && count === 2) freshIds(first, context, metBefore);
    const distinct = freshIds(plan, context, metBefore);
    // Another CTE may pass these new columns on to a reference of its own.
    if (distinct !== plan && distinct.kind === "CTERelationRef") metBefore(distinct);
    return distinct;
  };
}
