import { PlanError } from "../../errors.ts";
import type { Expression } from "../../expressions/expression.ts";
import type { AggregateFunction, Analysis, ScalarFunction, Signature } from "../../expressions/function-definition.ts";
import { at, mismatch } from "../../expressions/functions/define.ts";
import { withDefaults } from "../../expressions/functions/index.ts";
import { dataType, foldable } from "../../expressions/properties.ts";
import { prettyText } from "../../expressions/sql-name.ts";
import { accepts, implicitCast, parameterText } from "./implicit-casts.ts";
import { typedText } from "./operands.ts";

function arityText(least: number, most: number): string {
  if (most === 0) return "no arguments";
  const count = most === Infinity ? `at least ${least}` : least === most ? `${least}` : `${least} to ${most}`;
  return `${count} argument${(most === Infinity ? least : most) === 1 ? "" : "s"}`;
}

/** The arguments with the defaults for those left out. `name` is the function as the query spells it. */
export function completeArguments(name: string, fn: Signature, args: readonly Expression[]): readonly Expression[] {
  const least = fn.takes.length - (fn.optional ?? 0) - (fn.defaults?.length ?? 0);
  const most = fn.variadic ? Infinity : fn.takes.length;
  if (args.length >= least && args.length <= most) return withDefaults(fn, args);
  throw new PlanError(
    "WRONG_NUM_ARGS.WITHOUT_SUGGESTION",
    `${name} takes ${arityText(least, most)}, but is given ${args.length}.`,
  );
}

/** Casts each argument to its parameter's type, or says which one does not fit. */
export function typedArguments(
  name: string,
  fn: ScalarFunction | AggregateFunction,
  written: readonly Expression[],
  analysis: Analysis,
): readonly Expression[] {
  const args = (fn.prepare?.(written, analysis) ?? written).map((arg, index) => {
    const parameter = fn.takes[Math.min(index, fn.takes.length - 1)] ?? "any";
    const type = dataType(arg);
    if (fn.strict && type.kind === "void") return arg;
    const typed = !fn.strict || accepts(parameter, type) ? implicitCast(arg, parameter, analysis.mode) : undefined;
    if (typed) return typed;
    throw mismatch(
      "UNEXPECTED_INPUT_TYPE",
      `Argument ${index + 1} of ${name} must be ${parameterText(parameter)}, but is ${typedText(arg)}.`,
    );
  });
  const varying = fn.constants?.find((index) => !foldable(at(args, index)));
  if (varying === undefined) return args;
  throw mismatch(
    "NON_FOLDABLE_INPUT",
    `Argument ${varying + 1} of ${name} must be a constant, but is ${prettyText(at(args, varying))}.`,
  );
}
