import { notModelled, PlanError } from "../../errors.ts";
import { TRUE } from "../../expressions/build.ts";
import type { AggregateCall, Expression } from "../../expressions/expression.ts";
import type { AggregateFunction, Analysis, ScalarFunction } from "../../expressions/function-definition.ts";
import { int, invoke } from "../../expressions/functions/define.ts";
import { type Entry, functionNames, lookUp } from "../../expressions/functions/index.ts";
import { isUnmodelledFunction } from "../../expressions/functions/unmodelled.ts";
import { dataType, deterministic } from "../../expressions/properties.ts";
import { expressions } from "../../expressions/tree.ts";
import type { UnresolvedFunction } from "../../expressions/unresolved.ts";
import { nearMatches } from "../../near-matches.ts";
import { completeArguments, typedArguments } from "./arguments.ts";

export function findFunction(name: string): Entry {
  const entry = lookUp(name);
  if (entry) return entry;
  if (isUnmodelledFunction(name)) throw notModelled(`the function ${name.toLowerCase()}`);
  throw new PlanError(
    "UNRESOLVED_ROUTINE",
    `Spark has no function named ${name}.`,
    undefined,
    nearMatches(name, functionNames),
  );
}

const unsupportedSyntax = (name: string, syntax: string): PlanError =>
  new PlanError("INVALID_SQL_SYNTAX.FUNCTION_WITH_UNSUPPORTED_SYNTAX", `${name} does not allow ${syntax}.`);

/** IGNORE NULLS sets the flag that is the function's last argument. */
function argumentsOf(
  call: UnresolvedFunction,
  fn: ScalarFunction | AggregateFunction,
  analysis: Analysis,
): readonly Expression[] {
  const args = typedArguments(call.name, fn, completeArguments(call.name, fn, call.args), analysis);
  if (!call.ignoreNulls) return args;
  if (!fn.canIgnoreNulls) throw unsupportedSyntax(call.name, "IGNORE NULLS");
  return [...args.slice(0, fn.takes.length - 1), TRUE];
}

function checkFilter(filter: Expression): void {
  const refuse = (subclass: string, rule: string): never => {
    throw new PlanError(`INVALID_AGGREGATE_FILTER.${subclass}`, `The FILTER of an aggregate ${rule}.`, filter.span);
  };
  if (!deterministic(filter)) refuse("NON_DETERMINISTIC", "must be deterministic");
  if (dataType(filter).kind !== "boolean") refuse("NOT_BOOLEAN", "must be a condition");
  if (expressions.contains(filter, "AggregateCall")) refuse("CONTAINS_AGGREGATE", "cannot hold another aggregate");
  if (expressions.contains(filter, "WindowExpression"))
    refuse("CONTAINS_WINDOW_FUNCTION", "cannot hold a window function");
}

function resolveAggregate(call: UnresolvedFunction, declared: AggregateFunction, analysis: Analysis): AggregateCall {
  const { filter, withinGroup = [] } = call;
  if (filter) checkFilter(filter);
  if (withinGroup.length > 0 && !declared.withinGroup) throw unsupportedSyntax(call.name, "WITHIN GROUP");
  if (withinGroup.length > 0 && call.distinct) throw notModelled("DISTINCT together with WITHIN GROUP");
  const countsRows = declared.name === "count" && call.args.length === 1 && call.args[0]?.kind === "Star";
  const written = countsRows ? [int(1)] : call.args;
  const { fn = declared, args = written } = declared.withinGroup?.(withinGroup, written) ?? {};
  return {
    kind: "AggregateCall",
    fn: call.ignoreNulls || withinGroup.length > 0 ? { ...fn, label: fn.name } : fn,
    args: argumentsOf({ ...call, args }, fn, analysis),
    mode: fn.mode ?? analysis.mode,
    phase: "complete",
    distinct: call.distinct ?? false,
    filter,
    resultId: analysis.nextId(),
  };
}

/** Looks a function up, and gives it arguments of the types that it needs. */
export function resolveCall(call: UnresolvedFunction, analysis: Analysis): Expression {
  const entry = findFunction(call.name);
  if (entry.kind === "aggregate") return resolveAggregate(call, entry.fn, analysis);
  if (call.distinct) throw unsupportedSyntax(call.name, "DISTINCT");
  if (call.filter) throw unsupportedSyntax(call.name, "FILTER");
  if (call.withinGroup?.length) throw unsupportedSyntax(call.name, "WITHIN GROUP");
  const args = argumentsOf(call, entry.fn, analysis);
  if ("lambda" in entry.fn && call.args.length > 1 && call.args.at(-1)?.kind !== "Lambda") {
    throw notModelled(`a value in place of the lambda of ${call.name}`);
  }
  if (entry.kind === "shorthand") return entry.fn.expand(args, analysis);
  const { fn } = entry;
  if (!fn.meaning) return invoke(fn, args, analysis.mode);
  return { ...invoke(fn, [fn.meaning(args, analysis)], analysis.mode), written: args };
}
