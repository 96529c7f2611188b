import { limitExceeded } from "../../../errors.ts";
import type { Expression } from "../../../expressions/expression.ts";
import type { GroupingSets } from "../../../expressions/unresolved.ts";
import type { Parser } from "../parser.ts";

const MAX_CUBE_COLUMNS = 12;

/** A whole number in GROUP BY or ORDER BY is the position of an output column. */
export const ordinal = (expression: Expression): Expression =>
  expression.kind === "Literal" && expression.type.kind === "int" && typeof expression.value === "number"
    ? { kind: "UnresolvedOrdinal", position: expression.value, span: expression.span }
    : expression;

const key = (parser: Parser): Expression => ordinal(parser.expression());

/** `(a, b)`, `()` or `a`. */
function groupingSet(parser: Parser): Expression[] {
  if (parser.accept("(", ")")) return [];
  const isList = parser.at("(") && [",", ")"].includes(parser.peek(parser.peek().closesAfter + 1).key);
  return isList ? parser.listInParentheses(key) : [key(parser)];
}

/** Inside GROUPING SETS, a ROLLUP or CUBE stands for its sets. */
function nestedSets(parser: Parser): readonly (readonly Expression[])[] {
  const nested = groupingSets(parser);
  if (!nested) return [groupingSet(parser)];
  const { form, sets } = nested;
  if (form === "rollup") return [...sets.map((_, dropped) => sets.slice(0, sets.length - dropped).flat()), []];
  if (form === "sets") return sets;
  if (sets.length > MAX_CUBE_COLUMNS) throw limitExceeded(MAX_CUBE_COLUMNS, "columns in a CUBE", nested.span);
  return Array.from({ length: 2 ** sets.length }, (_, dropped) =>
    sets.filter((_, index) => !(dropped & (1 << (sets.length - 1 - index)))).flat(),
  );
}

function groupingSets(parser: Parser): GroupingSets | undefined {
  const first = parser.peek();
  if (parser.accept("GROUPING", "SETS")) {
    return {
      kind: "GroupingSets",
      form: "sets",
      sets: parser.listInParentheses(nestedSets).flat(),
      span: parser.spanFrom(first),
    };
  }
  if (!parser.at("ROLLUP", "(") && !parser.at("CUBE", "(")) return undefined;
  const form = parser.next().key === "CUBE" ? "cube" : "rollup";
  return { kind: "GroupingSets", form, sets: parser.listInParentheses(groupingSet), span: parser.spanFrom(first) };
}

/** What follows GROUP BY. */
export function groupByClause(parser: Parser): Expression[] {
  const first = parser.peek();
  const keys = parser.list(() => groupingSets(parser) ?? key(parser));
  if (parser.accept("WITH")) {
    const form = parser.expectAny("ROLLUP", "CUBE") === "CUBE" ? "cube" : "rollup";
    return [{ kind: "GroupingSets", form, sets: keys.map((each) => [each]), span: parser.spanFrom(first) }];
  }
  const trailing = parser.at("GROUPING", "SETS") && groupingSets(parser);
  return trailing ? [{ ...trailing, keys }] : keys;
}
