import type { PlanContext } from "../../context.ts";
import { PlanError } from "../../errors.ts";
import type { Expression } from "../../expressions/expression.ts";
import type { Analysis } from "../../expressions/function-definition.ts";
import { castUnlessSame, typeAt } from "../../expressions/functions/define.ts";
import { dataType } from "../../expressions/properties.ts";
import type { UnresolvedFunction } from "../../expressions/unresolved.ts";
import { parseColumns, parseDataType } from "../../frontends/sql/index.ts";
import { mapList } from "../../tree/fields.ts";
import { memoize } from "../../tree/memoize.ts";
import type { Span } from "../../tree/node.ts";
import { commonType } from "../../types/common-type.ts";
import { type DataType, type StructField, structOf } from "../../types/data-type.ts";
import { sameType } from "../../types/type-properties.ts";
import { completeArguments, typedArguments } from "./arguments.ts";
import { coerceNode } from "./coerce-node.ts";
import { extractValue } from "./extract.ts";
import { noCommonType } from "./operands.ts";
import { findFunction, resolveCall } from "./resolve-function.ts";

/** The type that a UNION's column or both sides of an IN subquery take, if there is one. */
export const widerType = (
  types: readonly DataType[],
  { settings }: Pick<PlanContext, "settings">,
): DataType | undefined => commonType(types, settings.ansi);

/** A name followed by a type starts a list of columns. */
const parseType = (text: string): DataType =>
  /^\s*(`.*?`|\w+)[\s:]+\w/.test(text) ? structOf(parseColumns(text)) : parseDataType(text);

const analysisOf = memoize((context: PlanContext): Analysis => {
  const mode = context.settings.ansi ? "ansi" : "legacy";
  const analysis: Analysis = {
    mode,
    nextId: () => context.nextId(),
    nextSeed: () => context.nextSeed(),
    call: (name, ...args) => resolveCall({ kind: "UnresolvedFunction", name, args }, analysis),
    parseType,
    coerce: (expression) => coerceNode(expression, analysis),
    widerType: (types, strings) => commonType(types, context.settings.ansi, !strings),
    unify(args, strings) {
      if (args.every((arg) => sameType(dataType(arg), typeAt({ args }, 0)))) return args;
      const type = analysis.widerType(args.map(dataType), strings);
      if (!type) throw noCommonType(args);
      return mapList(args, (arg) => castUnlessSame(arg, type, mode));
    },
  };
  return analysis;
});

/** Gives an error that has no place of its own the place of the expression at fault. */
function at<T>(span: Span | undefined, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof PlanError) || error.span) throw error;
    throw new PlanError(error.condition, error.message, span, error.suggestions);
  }
}

/** Casts and checks one node whose children are resolved. The result may be of another kind: `date + 1` is a call. */
export const coerce = (expression: Expression, context: PlanContext): Expression =>
  at(expression.span, () => coerceNode(expression, analysisOf(context)));

/** A well-typed expression for a call whose arguments are resolved. */
export const resolveFunction = (call: UnresolvedFunction, context: PlanContext): Expression =>
  at(call.span, () => ({ ...resolveCall(call, analysisOf(context)), span: call.span }));

export const resolveExtract = (child: Expression, key: Expression, context: PlanContext): Expression =>
  at(key.span ?? child.span, () => extractValue(child, key, analysisOf(context)));

/** The types of the parameters of the lambda at `index`, given that the arguments before it are resolved. */
export const lambdaParameters = (
  call: UnresolvedFunction,
  index: number,
  context: PlanContext,
): readonly Omit<StructField, "name">[] =>
  at(call.span, () => {
    const { fn, kind } = findFunction(call.name);
    const lambda = call.args[index];
    if (kind !== "scalar" || !fn.lambda) {
      throw new PlanError(
        "INVALID_LAMBDA_FUNCTION_CALL.NON_HIGHER_ORDER_FUNCTION",
        `${call.name} does not take a lambda.`,
      );
    }
    completeArguments(call.name, fn, call.args);
    typedArguments(call.name, { name: fn.name, takes: fn.takes }, call.args.slice(0, index), analysisOf(context));
    const offered = fn.lambda(call.args, index);
    const count = lambda?.kind === "UnresolvedLambda" ? lambda.parameters.length : offered.length;
    if (count === offered.length || (count === 1 && fn.takesIndex)) return offered.slice(0, count);
    const message = `The lambda of ${call.name} takes ${offered.length} parameters, not ${count}.`;
    throw new PlanError("INVALID_LAMBDA_FUNCTION_CALL.NUM_ARGS_MISMATCH", message);
  });
