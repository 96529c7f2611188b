import { truncated } from "../truncated.ts";
import type { DataType } from "../types/data-type.ts";
import { quoteIfNeeded, typeName } from "../types/type-names.ts";
import { dataType, fieldOf } from "./data-type.ts";
import type { AggregateCall, AggregateMode, Call, Expression, FrameBoundary, WindowExpression } from "./expression.ts";
import { forCall } from "./function-definition.ts";
import { printLiteral } from "./print-literal.ts";
import type { LogicalSubquery, PlannedSubquery } from "./subquery.ts";
import { expressions } from "./tree.ts";
import type { UnresolvedExpression } from "./unresolved.ts";

const PHASE_PREFIX: Record<AggregateMode, string> = {
  complete: "",
  final: "",
  partial: "partial_",
  partialMerge: "merge_",
};

const BOUNDARY_TEXT: Record<FrameBoundary["boundary"], string> = {
  unboundedPreceding: "unboundedpreceding$()",
  currentRow: "currentrow$()",
  unboundedFollowing: "unboundedfollowing$()",
};

const idText = (id: number, type: DataType): string => (type.kind === "bigint" ? `#${id}L` : `#${id}`);
const joined = (list: readonly Expression[], separator = ", "): string => list.map(printExpression).join(separator);
const applied = (name: string, args: readonly Expression[]): string =>
  `${name}(${truncated(args.map(printExpression))})`;

function callText(call: Call | AggregateCall, args: readonly string[]): string {
  const { print, flags, label, name } = call.fn;
  if (print) return print(args, call);
  return `${label ?? name}(${truncated(flags ? [...args, forCall(flags, call)] : args)})`;
}

function aggregateText(call: AggregateCall): string {
  const args = call.args.map((arg, index) => (call.distinct && index === 0 ? "distinct " : "") + printExpression(arg));
  const filter = call.filter ? ` FILTER (WHERE ${printExpression(call.filter)})` : "";
  return PHASE_PREFIX[call.phase] + callText(call, args) + filter;
}

/** The name of the column that holds an aggregate's result in a physical plan. */
export function aggregateResultName(call: AggregateCall): string {
  const args = call.args.map(printExpression);
  return call.fn.resultName?.(args, call) ?? callText(call, args);
}

function windowText({ call, partitionBy, orderBy, frame }: WindowExpression): string {
  const parts = [
    ...[...partitionBy, ...orderBy].map(printExpression),
    frame ? printExpression(frame) : "unspecifiedframe$()",
  ];
  return `${printExpression(call)} windowspecdefinition(${truncated(parts)})`;
}

function subqueryText(subquery: LogicalSubquery): string {
  if (subquery.kind === "DynamicPruningSubquery")
    return `dynamicpruning#${subquery.id} [${printExpression(subquery.key)}]`;
  const rest = `#${subquery.id} [${joined([...subquery.outer, ...subquery.joinConditions], " && ")}]`;
  if (subquery.kind === "Exists") return `exists${rest}`;
  if (subquery.kind !== "InSubquery")
    return `${subquery.kind === "ScalarSubquery" ? "scalar" : "lateral"}-subquery${rest}`;
  const { values } = subquery;
  const fields = values.map(
    (value, index) => `${"name" in value ? value.name : `_${index}`}, ${printExpression(value)}`,
  );
  return `${values.length > 1 ? `named_struct(${fields.join(", ")})` : joined(values)} IN (list${rest})`;
}

function plannedSubqueryText({ plan, key }: PlannedSubquery): string {
  const source = plan.kind === "ReusedSubquery" ? plan.subquery : plan;
  const name = "name" in source ? source.name : "";
  if (key) return `${printExpression(key)} IN ${name}`;
  return `${source === plan ? "" : "ReusedSubquery "}Subquery ${name}, [id=#${"planId" in source ? source.planId : 0}]`;
}

function unresolvedText(expression: UnresolvedExpression): string {
  switch (expression.kind) {
    case "UnresolvedAttribute":
      return `'${expression.nameParts.map((part) => (part.includes(".") ? quoteIfNeeded(part) : part)).join(".")}`;
    case "Star":
      return [...expression.target, "*"].join(".");
    case "UnresolvedFunction":
      return `'${expression.name}(${expression.distinct ? "distinct " : ""}${joined(expression.args)})`;
    case "UnresolvedAlias": {
      const [child, names] = [printExpression(expression.child), expression.names.join(", ")];
      return names ? `${child} AS ${expression.names.length > 1 ? `(${names})` : names}` : `unresolvedalias(${child})`;
    }
    case "UnresolvedExtract":
      return `${printExpression(expression.child)}[${printExpression(expression.key)}]`;
    case "UnresolvedLambda":
      return `lambdafunction(${[printExpression(expression.body), ...expression.parameters.map((name) => `lambda '${name}`)].join(", ")}, false)`;
    case "UnresolvedWindow":
      return `unresolvedwindowexpression(${printExpression(expression.call)}, WindowSpecReference(${expression.windowName}))`;
    case "UnresolvedSubquery":
      if (expression.form === "in") return `${joined(expression.values)} IN (list [])`;
      return expression.form === "exists" ? "exists []" : `${expression.form}-subquery []`;
    case "UnresolvedOrdinal":
      return `unresolvedordinal(${expression.position})`;
    case "GroupingSets":
      return applied(expression.form === "sets" ? "groupingsets" : expression.form, expressions.children(expression));
  }
}

/** An expression as Spark's plans show it. */
export function printExpression(expression: Expression): string {
  const print = printExpression;
  switch (expression.kind) {
    case "Attribute":
      return expression.name + idText(expression.id, expression.type);
    case "Literal":
      return printLiteral(expression);
    case "Alias":
      return `${print(expression.child)} AS ${expression.name}${idText(expression.id, dataType(expression))}`;
    case "OuterReference":
      return `outer(${print(expression.attribute)})`;
    case "And":
    case "Or":
      return `(${print(expression.left)} ${expression.kind === "And" ? "AND" : "OR"} ${print(expression.right)})`;
    case "Comparison":
    case "Arithmetic":
      if ("spelling" in expression)
        return `${expression.spelling}(${print(expression.left)}, ${print(expression.right)})`;
      return `(${print(expression.left)} ${expression.operator} ${print(expression.right)})`;
    case "Not":
      return `NOT ${print(expression.child)}`;
    case "IsNull":
      return `isnull(${print(expression.child)})`;
    case "IsNotNull":
      return `isnotnull(${print(expression.child)})`;
    case "In":
      return `${print(expression.child)} IN (${expression.list.map(print).join(",")})`;
    case "InSet": {
      const type = dataType(expression.child);
      const values = expression.values.map((value) => printLiteral({ value, type }));
      return `${print(expression.child)} INSET ${values.sort().join(", ")}`;
    }
    case "CaseWhen": {
      const branches = expression.branches.map(([when, then]) => ` WHEN ${print(when)} THEN ${print(then)}`);
      return `CASE${branches.join("")}${expression.otherwise ? ` ELSE ${print(expression.otherwise)}` : ""} END`;
    }
    case "If":
      return `if (${print(expression.condition)}) ${print(expression.whenTrue)} else ${print(expression.whenFalse)}`;
    case "Coalesce":
      return applied("coalesce", expression.args);
    case "Cast":
      return `${expression.mode === "try" ? "try_cast" : "cast"}(${print(expression.child)} as ${typeName(expression.type)})`;
    case "GetStructField":
      return `${print(expression.child)}.${expression.name ?? fieldOf(expression).name}`;
    case "Call":
      return callText(expression, (expression.written ?? expression.args).map(print));
    case "AggregateCall":
      return aggregateText(expression);
    case "SortOrder":
      return `${print(expression.child)} ${expression.direction} NULLS ${expression.nulls}`;
    case "FrameBoundary":
      return BOUNDARY_TEXT[expression.boundary];
    case "WindowFrame":
      return `specifiedwindowframe(${expression.unit === "rows" ? "RowFrame" : "RangeFrame"}, ${print(expression.lower)}, ${print(expression.upper)})`;
    case "WindowExpression":
      return windowText(expression);
    case "LambdaVariable":
      return `lambda ${expression.name}${idText(expression.id, expression.type)}`;
    case "Lambda":
      return `lambdafunction(${joined([expression.body, ...expression.parameters])}, false)`;
    case "CommonReference":
      return `commonexpressionref(${expression.withId}, ${expression.index})`;
    case "With":
      return applied("with", expressions.children(expression));
    case "Udf":
      return (
        applied(expression.name, expression.args) +
        (expression.runtime === "scala" ? "" : idText(expression.resultId, expression.type))
      );
    case "ScalarSubquery":
    case "Exists":
    case "InSubquery":
    case "LateralSubquery":
    case "DynamicPruningSubquery":
      return subqueryText(expression);
    case "PlannedSubquery":
      return plannedSubqueryText(expression);
    default:
      return unresolvedText(expression);
  }
}
