import { semanticKey } from "../../expressions/canonical.ts";
import type { Expression } from "../../expressions/expression.ts";
import { conjuncts } from "../../expressions/predicates.ts";
import { deterministic } from "../../expressions/properties.ts";
import { type AttributeSet, readsOnly } from "../../expressions/references.ts";
import { outputSet } from "../../logical/output.ts";
import type { Join, LogicalPlan } from "../../logical/plan.ts";
import { plans } from "../../logical/tree.ts";
import { sidesThatMustMatch } from "../joins/join-sides.ts";
import { rule } from "../rule.ts";
import { filtered, withSides } from "../support/operators.ts";

/** The most that the condition implies about these columns alone. */
export function impliedOn(columns: AttributeSet, condition: Expression): Expression | undefined {
  if (condition.kind !== "And" && condition.kind !== "Or") return readsOnly(condition, columns) ? condition : undefined;
  const [left, right] = [impliedOn(columns, condition.left), impliedOn(columns, condition.right)];
  if (left && right) return { ...condition, left, right };
  return condition.kind === "And" ? (left ?? right) : undefined;
}

function addImpliedFilters(plan: Join, conditions: readonly Expression[]): Join {
  const sides = sidesThatMustMatch(plan.joinType);
  const withImplied = (side: LogicalPlan): LogicalPlan =>
    filtered(
      conditions.flatMap((condition) => impliedOn(outputSet(side), condition) ?? []),
      side,
    );
  return withSides(
    plan,
    sides.left ? withImplied(plan.left) : plan.left,
    sides.right ? withImplied(plan.right) : plan.right,
  );
}

/**
 * `(a.x = 1 AND b.y = 2) OR (a.x = 3 AND b.y = 4)` must stay in the join, but it implies `a.x = 1 OR a.x = 3`,
 * which can filter one side early.
 */
export const pushExtraPredicateThroughJoin = rule("PushExtraPredicateThroughJoin", (root, { minedConditions }) => {
  const mined: string[] = [];
  const result = plans.transformDown(root, {
    Join(plan) {
      const spanning = conjuncts(plan.condition).filter(
        (part) =>
          part.kind === "Or" &&
          deterministic(part) &&
          !readsOnly(part, outputSet(plan.left)) &&
          !readsOnly(part, outputSet(plan.right)),
      );
      if (!plan.condition || spanning.length === 0 || minedConditions.has(semanticKey(plan.condition)))
        return undefined;
      mined.push(semanticKey(plan.condition));
      return addImpliedFilters(plan, spanning);
    },
  });
  for (const key of mined) minedConditions.add(key);
  return result;
});
