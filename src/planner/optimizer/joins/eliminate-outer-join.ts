import { evaluate } from "../../expressions/evaluate.ts";
import type { Expression } from "../../expressions/expression.ts";
import { conjuncts } from "../../expressions/predicates.ts";
import { deterministic, nullIntolerant } from "../../expressions/properties.ts";
import { isSubset, overlaps, readsOnly, references } from "../../expressions/references.ts";
import { expressions } from "../../expressions/tree.ts";
import { outputSet } from "../../logical/output.ts";
import type { Aggregate, Filter, LogicalPlan, Project } from "../../logical/plan.ts";
import { plans } from "../../logical/tree.ts";
import type { Settings } from "../../settings/settings.ts";
import { memoize } from "../../tree/memoize.ts";
import { constraints } from "../constraints/constraints.ts";
import { rule } from "../rule.ts";
import { aggregateCallsOf, ignoresDuplicates } from "../support/aggregates.ts";
import { uniqueSides } from "../support/distinct-keys.ts";
import { isEvaluable } from "../support/expression-kinds.ts";
import { isNullLiteral, nullLike, unlessItFails } from "../support/literals.ts";
import { columnsRead, hasOnlyDeterministicExpressions, withChild } from "../support/operators.ts";
import { sidesPaddedWithNulls } from "./join-sides.ts";

const hasOuterJoin = (plan: LogicalPlan): boolean =>
  plans.collect(plan, "Join").some(({ joinType }) => joinType.endsWith("Outer"));

/** Whether the condition fails for a row whose columns are all null. */
const rejectsNulls = memoize((condition: Expression): boolean => {
  if (!deterministic(condition) || !isEvaluable(condition) || expressions.contains(condition, "Udf")) return false;
  const onNulls = expressions.transformUp(condition, {
    Attribute: nullLike,
    // Folding these first spares evaluating functions whose result cannot matter.
    Call: (node) => (nullIntolerant(node) && node.args.some(isNullLiteral) ? nullLike(node) : undefined),
  });
  const result = unlessItFails(() => evaluate(onNulls));
  return result === null || result === false;
});

function tightenJoin(plan: Filter, settings: Settings): Filter | undefined {
  const { child } = plan;
  if (child.kind !== "Join" || !child.joinType.endsWith("Outer")) return undefined;
  const survives = (side: LogicalPlan): boolean => {
    const dropsPadding = (condition: Expression): boolean =>
      readsOnly(condition, outputSet(side)) && rejectsNulls(condition);
    if (conjuncts(plan.condition).some(dropsPadding)) return false;
    // Nothing is known of a padded side but what follows from the filter.
    const isTested = overlaps(references(plan.condition), outputSet(side));
    return !(isTested && settings.constraintPropagation && [...constraints(plan)].some(dropsPadding));
  };
  const padded = sidesPaddedWithNulls(child.joinType);
  const padsLeft = padded.left && survives(child.left);
  const padsRight = padded.right && survives(child.right);
  const joinType = padsLeft ? (padsRight ? "FullOuter" : "RightOuter") : padsRight ? "LeftOuter" : "Inner";
  return joinType === child.joinType ? undefined : { ...plan, child: { ...child, joinType } };
}

/** The preserved side of an outer join, if it is all that `reader` reads. */
function onlySideRead(reader: Project | Aggregate): LogicalPlan | undefined {
  const { child } = reader;
  if (child.kind !== "Join" || (child.joinType !== "LeftOuter" && child.joinType !== "RightOuter")) return undefined;
  const preserved = child.joinType === "LeftOuter" ? child.left : child.right;
  return isSubset(columnsRead(reader), outputSet(preserved)) ? preserved : undefined;
}

function dropJoinUnderAggregate(plan: Aggregate): Aggregate | undefined {
  const { child } = plan;
  const between = child.kind === "Project" && hasOnlyDeterministicExpressions(child) ? child : undefined;
  const side = onlySideRead(between ?? plan);
  if (!side || !aggregateCallsOf(plan).every(ignoresDuplicates)) return undefined;
  return withChild(plan, between ? withChild(between, side) : side);
}

function dropJoinOnUniqueKeys(plan: Project): Project | undefined {
  const side = onlySideRead(plan);
  if (!side || plan.child.kind !== "Join") return undefined;
  return uniqueSides(plan.child)[plan.child.joinType === "LeftOuter" ? "right" : "left"]
    ? withChild(plan, side)
    : undefined;
}

/**
 * An outer join is an inner one when a filter above rejects the rows that it pads with nulls. It is not needed at all
 * when its other side is never read, and repeats no row or repeats them where that cannot matter.
 */
export const eliminateOuterJoin = rule("EliminateOuterJoin", (root, { settings }) =>
  hasOuterJoin(root)
    ? plans.transformDown(root, {
        Filter: (plan) => tightenJoin(plan, settings),
        Aggregate: dropJoinUnderAggregate,
        Project: dropJoinOnUniqueKeys,
      })
    : root,
);
