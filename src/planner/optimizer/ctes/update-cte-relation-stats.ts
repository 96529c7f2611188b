import type { LogicalPlan } from "../../logical/plan.ts";
import { plans } from "../../logical/tree.ts";
import { rule } from "../rule.ts";
import { includingSubqueries } from "../support/subqueries.ts";

/** Tells each reference to a shared CTE what its definition has become, and so how large it is. */
export const updateCteRelationStats = rule("UpdateCTERelationStats", (root) => {
  const bodies = new Map(plans.collect(root, "CTERelationDef").map(({ id, child }) => [id, child]));
  if (bodies.size === 0) return root;
  const withDefinitions = (plan: LogicalPlan): LogicalPlan =>
    plans.transformUp(plan, {
      CTERelationRef(reference) {
        const body = bodies.get(reference.id);
        return body && { ...reference, definition: withDefinitions(body) };
      },
    });
  return includingSubqueries(root, withDefinitions);
});
