import { PlanError } from "../../../errors.ts";
import type { Expression, SortOrder, WindowFrame } from "../../../expressions/expression.ts";
import type { WindowDefinition } from "../../../logical/unresolved.ts";
import { callNamed } from "../../nodes.ts";
import { identifier, isName } from "../names.ts";
import type { Parser } from "../parser.ts";

type WindowSpecification = Omit<WindowDefinition, "name">;

export function sortOrder(parser: Parser): SortOrder {
  const first = parser.peek();
  const child = parser.expression();
  const direction = parser.acceptAny("ASC", "DESC") ?? "ASC";
  const nulls = parser.accept("NULLS") ? parser.expectAny("FIRST", "LAST") : direction === "ASC" ? "FIRST" : "LAST";
  return { kind: "SortOrder", child, direction, nulls, span: parser.spanFrom(first) };
}

function frameBound(parser: Parser): Expression {
  const first = parser.peek();
  if (parser.accept("CURRENT", "ROW"))
    return { kind: "FrameBoundary", boundary: "currentRow", span: parser.spanFrom(first) };
  const offset = parser.accept("UNBOUNDED") ? undefined : parser.value();
  const preceding = parser.expectAny("PRECEDING", "FOLLOWING") === "PRECEDING";
  const span = parser.spanFrom(first);
  if (offset) return preceding ? callNamed("unary-", [offset], span) : offset;
  return { kind: "FrameBoundary", boundary: preceding ? "unboundedPreceding" : "unboundedFollowing", span };
}

function windowFrame(parser: Parser): WindowFrame | undefined {
  const first = parser.peek();
  const unit = parser.acceptAny("ROWS", "RANGE");
  if (!unit) return undefined;
  const between = parser.accept("BETWEEN");
  const lower = frameBound(parser);
  if (between) parser.expect("AND");
  const upper: Expression = between ? frameBound(parser) : { kind: "FrameBoundary", boundary: "currentRow" };
  return { kind: "WindowFrame", unit: unit === "ROWS" ? "rows" : "range", lower, upper, span: parser.spanFrom(first) };
}

/** A window in parentheses, or the name of another. */
function window(parser: Parser): WindowSpecification | string {
  if (!parser.at("(")) return identifier(parser, "a window");
  return parser.inParentheses(() => {
    if (isName(parser.peek()) && parser.peek(1).key === ")") return identifier(parser);
    const partitioned = ["PARTITION", "DISTRIBUTE", "CLUSTER"].some((word) => parser.accept(word, "BY"));
    const partitionBy = partitioned ? parser.list(parser.expression) : [];
    const orderBy = parser.accept("ORDER", "BY") || parser.accept("SORT", "BY") ? parser.list(sortOrder) : [];
    return { partitionBy, orderBy, frame: windowFrame(parser) };
  });
}

/** What follows OVER. */
export function overWindow(parser: Parser, call: Expression): Expression {
  const specification = window(parser);
  return typeof specification === "string"
    ? { kind: "UnresolvedWindow", call, windowName: specification }
    : { kind: "WindowExpression", call, ...specification };
}

/** What follows WINDOW. */
export function windowDefinitions(parser: Parser): WindowDefinition[] {
  const windows = new Map<string, WindowSpecification | string>();
  const first = parser.peek();
  parser.list(() => {
    const token = parser.peek();
    const name = identifier(parser, "a window's name");
    if (windows.has(name)) {
      throw new PlanError(
        "INVALID_SQL_SYNTAX.REPETITIVE_WINDOW_DEFINITION",
        `The window ${name} is defined twice.`,
        parser.spanOf(token),
      );
    }
    parser.expect("AS");
    windows.set(name, window(parser));
  });
  return [...windows].map(([name, definition]) => {
    const specification = typeof definition === "string" ? windows.get(definition) : definition;
    if (typeof specification === "object") return { name, ...specification };
    const message = `The window ${name} refers to ${definition}, which this clause does not spell out.`;
    throw new PlanError("INVALID_SQL_SYNTAX.UNRESOLVED_WINDOW_REFERENCE", message, parser.spanFrom(first));
  });
}
