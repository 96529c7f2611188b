import { quoteIfNeeded, sqlTypeName } from "../types/type-names.ts";
import { isNested } from "../types/type-properties.ts";
import { fieldOf } from "./data-type.ts";
import type { AggregateCall, Call, Expression, FrameBoundary, WindowExpression } from "./expression.ts";
import { printExpression } from "./print.ts";
import { literalSql } from "./print-literal.ts";
import { expressions } from "./tree.ts";

const BOUNDARY_SQL: Record<FrameBoundary["boundary"], string> = {
  unboundedPreceding: "UNBOUNDED PRECEDING",
  currentRow: "CURRENT ROW",
  unboundedFollowing: "UNBOUNDED FOLLOWING",
};

const joined = (list: readonly Expression[]): string => list.map(sqlText).join(", ");

function callSql(call: Call | AggregateCall, args: readonly string[]): string {
  return call.fn.sql?.(args, call) ?? `${call.fn.label ?? call.fn.name}(${args.join(", ")})`;
}

function boundarySql(end: Expression): string {
  if (end.kind === "FrameBoundary") return BOUNDARY_SQL[end.boundary];
  if (end.kind === "Cast" && !end.explicit) return boundarySql(end.child);
  return end.kind === "Call" && end.fn.name === "negative"
    ? `${joined(end.args)} PRECEDING`
    : `${sqlText(end)} FOLLOWING`;
}

function windowSql({ call, partitionBy, orderBy, frame }: WindowExpression): string {
  const clauses = [
    partitionBy.length > 0 && `PARTITION BY ${joined(partitionBy)}`,
    orderBy.length > 0 && `ORDER BY ${joined(orderBy)}`,
    frame && `${frame.unit.toUpperCase()} BETWEEN ${boundarySql(frame.lower)} AND ${boundarySql(frame.upper)}`,
  ];
  return `${sqlText(call)} OVER (${clauses.filter(Boolean).join(" ")})`;
}

/** An expression as Spark writes it in column names and messages: without ids, quotes or implicit casts. */
export function sqlText(expression: Expression): string {
  switch (expression.kind) {
    case "Attribute":
      return expression.name;
    case "Literal":
      return literalSql(expression);
    case "Alias":
      return `${sqlText(expression.child)} AS ${quoteIfNeeded(expression.name)}`;
    case "OuterReference":
      return `outer(${[...expression.attribute.qualifier, expression.attribute.name].map(quoteIfNeeded).join(".")})`;
    case "And":
    case "Or":
      return `(${sqlText(expression.left)} ${expression.kind.toUpperCase()} ${sqlText(expression.right)})`;
    case "Comparison":
    case "Arithmetic":
      return `(${sqlText(expression.left)} ${expression.operator} ${sqlText(expression.right)})`;
    case "Not":
      return `(NOT ${sqlText(expression.child)})`;
    case "IsNull":
      return `(${sqlText(expression.child)} IS NULL)`;
    case "IsNotNull":
      return `(${sqlText(expression.child)} IS NOT NULL)`;
    case "In":
      return `(${sqlText(expression.child)} IN (${joined(expression.list)}))`;
    case "CaseWhen": {
      const branches = expression.branches.map(([when, then]) => ` WHEN ${sqlText(when)} THEN ${sqlText(then)}`);
      return `CASE${branches.join("")}${expression.otherwise ? ` ELSE ${sqlText(expression.otherwise)}` : ""} END`;
    }
    case "If":
      return `(IF(${joined(expressions.children(expression))}))`;
    case "Coalesce":
      return `coalesce(${joined(expression.args)})`;
    case "Cast":
      if (!expression.explicit || isNested(expression.type)) return sqlText(expression.child);
      return `${expression.mode === "try" ? "TRY_CAST" : "CAST"}(${sqlText(expression.child)} AS ${sqlTypeName(expression.type)})`;
    case "GetStructField":
      return `${sqlText(expression.child)}.${expression.name ?? fieldOf(expression).name}`;
    case "Call":
      return callSql(expression, (expression.written ?? expression.args).map(sqlText));
    case "AggregateCall": {
      const args = expression.args.map(
        (arg, index) => (expression.distinct && index === 0 ? "DISTINCT " : "") + sqlText(arg),
      );
      return callSql(expression, args) + (expression.filter ? ` FILTER (WHERE ${sqlText(expression.filter)})` : "");
    }
    case "SortOrder":
      return `${sqlText(expression.child)} ${expression.direction} NULLS ${expression.nulls}`;
    case "WindowExpression":
      return windowSql(expression);
    case "LambdaVariable":
      return "namedlambdavariable()";
    case "Lambda":
      return `lambdafunction(${joined(expressions.children(expression))})`;
    case "Udf":
      return `${expression.name}(${joined(expression.args)})`;
    case "ScalarSubquery":
    case "Exists":
    case "LateralSubquery":
      return `${expression.kind.toLowerCase()}(${joined(expression.outer)})`;
    case "InSubquery": {
      const fields = expression.values.map(
        (value, index) => `'${"name" in value ? value.name : `_${index}`}', ${sqlText(value)}`,
      );
      const tested = fields.length > 1 ? `named_struct(${fields.join(", ")})` : joined(expression.values);
      return `(${tested} IN (listquery(${joined(expression.outer)})))`;
    }
    case "UnresolvedAttribute":
      return expression.nameParts.join(".");
    case "UnresolvedFunction":
      return `${expression.name}(${joined(expression.args)})`;
    default:
      return printExpression(expression);
  }
}

/** The name of an output column that was given none. A cast column keeps its own. */
export function generatedName(expression: Expression): string {
  const named = expression.kind === "Cast" ? expression.child : expression;
  if (named.kind === "OuterReference") return named.attribute.name;
  return named.kind === "Attribute" || named.kind === "Alias" ? named.name : sqlText(expression);
}
