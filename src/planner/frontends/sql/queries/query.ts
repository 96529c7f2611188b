import { notModelled, PlanError } from "../../../errors.ts";
import type { SortOrder } from "../../../expressions/expression.ts";
import type { LogicalPlan, SubqueryAlias } from "../../../logical/plan.ts";
import { limited, planNamed } from "../../nodes.ts";
import { sortOrder } from "../expressions/windows.ts";
import { identifier, nameList } from "../names.ts";
import { atSubquery, type Parser } from "../parser.ts";
import { fromClause } from "./from.ts";
import { ordinal } from "./grouping.ts";
import { inlineTable, tableName, withColumnNames } from "./relations.ts";
import { select, withWindowClause } from "./select.ts";

function queryPrimary(parser: Parser): LogicalPlan {
  const token = parser.peek();
  if (parser.at("SELECT")) return select(parser);
  if (parser.at("(")) return parser.inParentheses(parser.query);
  if (parser.at("VALUES")) return inlineTable(parser);
  if (parser.accept("TABLE")) return tableName(parser);
  if (parser.at("INSERT") || parser.at("MERGE")) throw notModelled(`${token.key} statements`, parser.spanOf(token));
  if (!parser.accept("FROM")) throw parser.unexpected("SELECT");
  const from = fromClause(parser);
  return parser.at("SELECT") ? select(parser, from) : from;
}

const keepsDuplicates = (parser: Parser): boolean => parser.acceptAny("ALL", "DISTINCT") === "ALL";

function intersection(parser: Parser): LogicalPlan {
  return parser.chain(queryPrimary(parser), (left): LogicalPlan | undefined => {
    const first = parser.peek();
    if (!parser.accept("INTERSECT")) return undefined;
    const all = keepsDuplicates(parser);
    const span = parser.spanFrom(first);
    return { kind: "Intersect", left, right: queryPrimary(parser), all, span };
  });
}

function setOperations(parser: Parser): LogicalPlan {
  return parser.chain(intersection(parser), (left): LogicalPlan | undefined => {
    const first = parser.peek();
    if (!parser.acceptAny("UNION", "EXCEPT", "MINUS")) return undefined;
    const all = keepsDuplicates(parser);
    const span = parser.spanFrom(first);
    const right = intersection(parser);
    if (first.key !== "UNION") return { kind: "Except", left, right, all, span };
    const union: LogicalPlan = { kind: "Union", inputs: [left, right], span };
    return all ? union : { kind: "Distinct", child: union, span };
  });
}

function outputOrder(parser: Parser): SortOrder {
  const order = sortOrder(parser);
  return { ...order, child: ordinal(order.child) };
}

/** ORDER BY, or its relatives that sort within partitions and choose the partitions. */
function withOrdering(parser: Parser, input: LogicalPlan): LogicalPlan {
  const first = parser.peek();
  if (parser.accept("ORDER", "BY")) {
    const order = parser.list(outputOrder);
    if (parser.peek(1).key === "BY" && ["SORT", "DISTRIBUTE", "CLUSTER"].includes(parser.peek().key)) {
      const message = "ORDER BY cannot be combined with SORT BY, DISTRIBUTE BY or CLUSTER BY.";
      throw new PlanError(
        "UNSUPPORTED_FEATURE.COMBINATION_QUERY_RESULT_CLAUSES",
        message,
        parser.spanOf(parser.peek()),
      );
    }
    return { kind: "Sort", child: input, order, global: true, span: parser.spanFrom(first) };
  }
  const clustered = parser.accept("CLUSTER", "BY");
  const keys = clustered || parser.accept("DISTRIBUTE", "BY") ? parser.list(parser.expression) : undefined;
  const child: LogicalPlan = keys
    ? { kind: "RepartitionByExpression", child: input, keys, span: parser.spanFrom(first) }
    : input;
  const order = clustered
    ? keys?.map(
        (key): SortOrder => ({ kind: "SortOrder", child: key, direction: "ASC", nulls: "FIRST", span: key.span }),
      )
    : parser.accept("SORT", "BY") && parser.list(outputOrder);
  return order ? { kind: "Sort", child, order, global: false, span: parser.spanFrom(first) } : child;
}

function withLimit(parser: Parser, input: LogicalPlan): LogicalPlan {
  const first = parser.peek();
  const count = !parser.accept("LIMIT", "ALL") && parser.accept("LIMIT") && parser.expression();
  const offset = parser.accept("OFFSET") && parser.expression();
  if (!count && !offset) return input;
  const span = parser.spanFrom(first);
  const child: LogicalPlan = offset ? { kind: "Offset", child: input, count: offset, span } : input;
  return count ? limited(child, count, span) : child;
}

function commonTableExpressions(parser: Parser): SubqueryAlias[] {
  if (parser.at("RECURSIVE") && parser.peek(1).key !== "AS")
    throw notModelled("recursive CTEs", parser.spanOf(parser.peek()));
  const seen = new Set<string>();
  return parser.list(() => {
    const span = parser.spanOf(parser.peek());
    const name = identifier(parser, "a name for the query");
    if (seen.has(name.toLowerCase())) throw new PlanError("DUPLICATED_CTE_NAMES", `WITH defines ${name} twice.`, span);
    seen.add(name.toLowerCase());
    const columns = parser.at("(") && !atSubquery(parser) ? nameList(parser) : [];
    parser.accept("AS");
    return planNamed(name, withColumnNames(parser.inParentheses(parser.query), columns), span);
  });
}

export function query(parser: Parser): LogicalPlan {
  const first = parser.peek();
  const definitions = parser.accept("WITH") ? commonTableExpressions(parser) : undefined;
  const child = withLimit(parser, withWindowClause(parser, withOrdering(parser, setOperations(parser))));
  if (parser.at("|>")) throw notModelled("pipe syntax", parser.spanOf(parser.peek()));
  return definitions ? { kind: "UnresolvedWith", definitions, child, span: parser.spanFrom(first) } : child;
}
