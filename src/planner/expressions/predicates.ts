import { and, or } from "./build.ts";
import type { Expression } from "./expression.ts";

function operands(kind: "And" | "Or", condition: Expression | undefined): Expression[] {
  if (condition?.kind !== kind) return condition ? [condition] : [];
  const found: Expression[] = [];
  const pending: Expression[] = [condition];
  for (let next = pending.pop(); next; next = pending.pop()) {
    if (next.kind === kind) pending.push(next.right, next.left);
    else found.push(next);
  }
  return found;
}

/** The parts of `a AND b AND c`, left to right. No condition has none. */
export const conjuncts = (condition: Expression | undefined): Expression[] => operands("And", condition);

export const disjuncts = (condition: Expression | undefined): Expression[] => operands("Or", condition);

/** `((a AND b) AND c)`, or undefined for no conditions. */
export const allOf = (conditions: readonly Expression[]): Expression | undefined =>
  conditions.length > 0 ? conditions.reduce((left, right) => and(left, right)) : undefined;

export const anyOf = (conditions: readonly Expression[]): Expression | undefined =>
  conditions.length > 0 ? conditions.reduce((left, right) => or(left, right)) : undefined;
