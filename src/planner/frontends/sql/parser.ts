import type { PlanContext } from "../../context.ts";
import type { Expression } from "../../expressions/expression.ts";
import type { LogicalPlan } from "../../logical/plan.ts";
import type { Cursor } from "../syntax/cursor.ts";

export type ParseContext = Pick<PlanContext, "settings" | "nextSeed">;

/** A cursor over SQL, with the rules through which the parts of the grammar reach one another. */
export interface Parser extends Cursor {
  /** A script's SET statements change it on the way. */
  context(): ParseContext;
  query(): LogicalPlan;
  expression(): Expression;
  /** An expression without AND, OR, NOT or a predicate such as IN at its top. */
  value(): Expression;
}

const QUERY_STARTS = new Set(["SELECT", "WITH", "VALUES", "FROM", "TABLE"]);
const AFTER_QUERY_TERM = new Set([")", "UNION", "INTERSECT", "EXCEPT", "MINUS", "ORDER", "LIMIT"]);

/** Whether a query starts here, which tells `((SELECT 1) UNION …)` from `((SELECT 1) + 2)`. */
export function atQuery(cursor: Cursor, ahead = 0): boolean {
  const token = cursor.peek(ahead);
  if (token.key !== "(") return QUERY_STARTS.has(token.key);
  return AFTER_QUERY_TERM.has(cursor.peek(ahead + token.closesAfter + 1).key) && atQuery(cursor, ahead + 1);
}

export const atSubquery = (cursor: Cursor): boolean => cursor.peek().key === "(" && atQuery(cursor, 1);
