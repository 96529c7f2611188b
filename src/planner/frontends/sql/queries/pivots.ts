import type { Expression } from "../../../expressions/expression.ts";
import type { LogicalPlan } from "../../../logical/plan.ts";
import { aliased, callNamed, columnNamed, ROW_CONSTRUCTOR } from "../../nodes.ts";
import { identifier, isName, nameList, optionalAlias, qualifiedName } from "../names.ts";
import type { Parser } from "../parser.ts";
import { withOptionalAlias } from "./relations.ts";

function column(parser: Parser): Expression {
  const first = parser.peek();
  return columnNamed(qualifiedName(parser, "a column name"), parser.spanFrom(first));
}

const columns = (parser: Parser): Expression[] =>
  parser.at("(") ? parser.listInParentheses(column) : [column(parser)];

function maybeAliased(parser: Parser): Expression {
  const expression = parser.expression();
  const name = parser.at("FOR") ? undefined : optionalAlias(parser);
  return name === undefined ? expression : aliased(expression, [name]);
}

export function pivot(parser: Parser, child: LogicalPlan): LogicalPlan {
  const first = parser.peek();
  parser.expect("PIVOT", "(");
  const aggregates = parser.list(maybeAliased);
  parser.expect("FOR");
  const keys = columns(parser);
  const [only] = keys;
  parser.expect("IN");
  const values = parser.listInParentheses(maybeAliased);
  parser.expect(")");
  const span = parser.spanFrom(first);
  const key = only && keys.length === 1 ? only : callNamed(ROW_CONSTRUCTOR, keys, span);
  return { kind: "Pivot", child, column: key, values, aggregates, span };
}

export function unpivot(parser: Parser, child: LogicalPlan): LogicalPlan {
  const first = parser.next();
  const keepsNulls = parser.accept("INCLUDE", "NULLS");
  if (!keepsNulls) parser.accept("EXCLUDE", "NULLS");
  parser.expect("(");
  const valueColumns = parser.at("(") ? nameList(parser) : [identifier(parser)];
  parser.expect("FOR");
  const nameColumn = identifier(parser);
  parser.expect("IN");
  const entries = parser.listInParentheses(() => ({
    values: columns(parser),
    label: parser.accept("AS") || isName(parser.peek()) ? identifier(parser, "an alias") : undefined,
  }));
  parser.expect(")");
  const span = parser.spanFrom(first);
  const values = entries.map((entry) => entry.values);
  const labels = entries.map((entry) => entry.label);
  const unpivoted: LogicalPlan = { kind: "Unpivot", child, values, labels, nameColumn, valueColumns, span };
  const anyValue: Expression = { kind: "Coalesce", args: valueColumns.map((name) => columnNamed([name], span)), span };
  const condition: Expression = { kind: "IsNotNull", child: anyValue, span };
  return withOptionalAlias(parser, keepsNulls ? unpivoted : { kind: "Filter", child: unpivoted, condition, span });
}
