import type { Expression } from "../../expressions/expression.ts";
import { allOf, conjuncts } from "../../expressions/predicates.ts";
import { readsOnly, references } from "../../expressions/references.ts";
import { project } from "../../logical/build.ts";
import { isInnerLike } from "../../logical/join.ts";
import { output, outputSet } from "../../logical/output.ts";
import type { Join, LogicalPlan } from "../../logical/plan.ts";
import { topDown } from "../rule.ts";
import { partition } from "../support/lists.ts";
import { filtered, sameColumns, unlessSame } from "../support/operators.ts";
import { canBeJoinCondition } from "./join-sides.ts";

interface Operand {
  readonly plan: LogicalPlan;
  /** The join that brought it in, as written. */
  readonly source: Join;
}

interface JoinChain {
  readonly operands: Operand[];
  readonly conditions: Expression[];
}

/** A hint pins a join to its place. */
const isMovable = (plan: LogicalPlan): plan is Join & { readonly joinType: "Inner" | "Cross" } =>
  plan.kind === "Join" && isInnerLike(plan.joinType) && !plan.hint.left && !plan.hint.right;

const movableJoin = (plan: LogicalPlan): Join | undefined => {
  const candidate = plan.kind === "Filter" ? plan.child : plan;
  return isMovable(candidate) ? candidate : undefined;
};

function flatten(plan: LogicalPlan, parent: Join): JoinChain {
  const source = movableJoin(plan);
  if (!source) return { operands: [{ plan, source: parent }], conditions: [] };
  const chain = flatten(source.left, source);
  chain.operands.push({ plan: source.right, source });
  chain.conditions.push(
    ...conjuncts(source.condition),
    ...conjuncts(plan.kind === "Filter" ? plan.condition : undefined),
  );
  return chain;
}

function readsOnlyBoth(condition: Expression, left: LogicalPlan, right: LogicalPlan): boolean {
  for (const id of references(condition).keys())
    if (!outputSet(left).has(id) && !outputSet(right).has(id)) return false;
  return true;
}

function links(condition: Expression, left: LogicalPlan, right: LogicalPlan): boolean {
  if (references(condition).size === 0) return true;
  if (!readsOnlyBoth(condition, left, right)) return false;
  return !readsOnly(condition, outputSet(left)) && !readsOnly(condition, outputSet(right));
}

function joinInOrder(first: LogicalPlan, operands: readonly Operand[], conditions: readonly Expression[]): LogicalPlan {
  const next = operands.find(({ plan }) => conditions.some((part) => links(part, first, plan))) ?? operands[0];
  if (!next) return filtered(conditions, first);
  const [own, later] = partition(
    conditions,
    (part) => readsOnlyBoth(part, first, next.plan) && canBeJoinCondition(part),
  );
  const joined = unlessSame(next.source, { ...next.source, left: first, right: next.plan, condition: allOf(own) });
  return joinInOrder(
    joined,
    operands.filter((operand) => operand !== next),
    later,
  );
}

function reorder(plan: LogicalPlan): LogicalPlan | undefined {
  const top = movableJoin(plan);
  if (!top || !movableJoin(top.left)) return undefined;
  const {
    operands: [first, ...others],
    conditions,
  } = flatten(plan, top);
  if (!first || conditions.length === 0) return undefined;
  const reordered = joinInOrder(first.plan, others, conditions);
  return sameColumns(output(plan), output(reordered)) ? reordered : project(output(plan), reordered);
}

/**
 * Joins next the first table that has a condition with those joined so far, to avoid Cartesian products.
 * Inner joins give the same rows in any order. Sizes play no part.
 */
export const reorderJoin = topDown("ReorderJoin", { Filter: reorder, Join: reorder });
