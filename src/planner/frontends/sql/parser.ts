import type { PlanContext } from "../../context.ts";
import type { Expression } from "../../expressions/expression.ts";
import type { LogicalPlan } from "../../logical/plan.ts";
import type { Span } from "../../tree/node.ts";
import type { Cursor } from "../syntax/cursor.ts";
import type { Placement } from "../syntax/scanner.ts";

export type ParseContext = Pick<PlanContext, "settings" | "nextSeed">;

/** What a PySpark or Scala script lends to the SQL in its strings. */
export interface Embedding {
  readonly place?: Placement | undefined;
  /** Registered UDFs, by their names in lower case. */
  readonly functions?: ReadonlyMap<string, (args: readonly Expression[], span: Span) => Expression>;
  /** The value of `:name` or, without a name, of the next `?`. */
  readonly parameter?: (name?: string) => Expression | undefined;
}

/** A cursor over SQL, with the rules through which the parts of the grammar reach one another. */
export interface Parser extends Cursor {
  readonly embedding: Embedding;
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
