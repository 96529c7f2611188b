import { FALSE, isNull, literal, TRUE } from "../../expressions/build.ts";
import type { AggregateCall, Coalesce, Expression } from "../../expressions/expression.ts";
import { nullable } from "../../expressions/nullable.ts";
import { nullIntolerant } from "../../expressions/properties.ts";
import { expressions } from "../../expressions/tree.ts";
import { sameTree } from "../../tree/equality.ts";
import { BIGINT } from "../../types/data-type.ts";
import { innermostFirst } from "../rule.ts";
import { integer, isNullLiteral, NULL_BOOLEAN, nullLike } from "../support/literals.ts";

const nullIfOperandIs = (node: Expression): Expression | undefined =>
  expressions.children(node).some(isNullLiteral) && nullIntolerant(node) ? nullLike(node) : undefined;

const COUNT_ROWS = [integer(1)];

function simplifyCount(node: AggregateCall): Expression | undefined {
  if (node.fn.name !== "count") return undefined;
  if (node.args.every(isNullLiteral)) return literal(0n, BIGINT);
  return node.distinct || node.args.some(nullable) || sameTree(node.args, COUNT_ROWS)
    ? undefined
    : { ...node, args: COUNT_ROWS };
}

function simplifyCoalesce(node: Coalesce): Expression | undefined {
  const candidates = node.args.filter((arg) => !isNullLiteral(arg));
  const args = candidates.slice(0, candidates.findIndex((arg) => !nullable(arg)) + 1 || undefined);
  if (args.length <= 1) return args[0] ?? nullLike(node);
  return args.length < node.args.length ? { ...node, args } : undefined;
}

/** Settles what follows from an operand that is always null, or never. */
export const nullPropagation = innermostFirst("NullPropagation", {
  AggregateCall: simplifyCount,
  WindowExpression: (node) => (node.call.kind === "Literal" ? node.call : undefined),
  IsNull: ({ child }) => (nullable(child) ? undefined : FALSE),
  IsNotNull: ({ child }) => (nullable(child) ? undefined : TRUE),
  Coalesce: simplifyCoalesce,
  In: ({ child, list }) => (isNullLiteral(child) && list.length > 0 ? NULL_BOOLEAN : undefined),
  InSubquery({ values, ...subquery }) {
    if (values.length > 1 || !isNullLiteral(values[0])) return undefined;
    return { kind: "If", condition: { ...subquery, kind: "Exists" }, whenTrue: NULL_BOOLEAN, whenFalse: FALSE };
  },
  Comparison(node) {
    if (node.operator !== "<=>") return nullIfOperandIs(node);
    if (isNullLiteral(node.left)) return isNull(node.right);
    return isNullLiteral(node.right) ? isNull(node.left) : undefined;
  },
  Arithmetic: nullIfOperandIs,
  Call: nullIfOperandIs,
  Cast: nullIfOperandIs,
  Not: nullIfOperandIs,
  GetStructField: nullIfOperandIs,
});
