import { isNull, literal } from "../../expressions/build.ts";
import type { Expression, Udf } from "../../expressions/expression.ts";
import type { Analysis } from "../../expressions/function-definition.ts";
import { ifThenElse } from "../../expressions/functions/conditional.ts";
import { anyOf } from "../../expressions/predicates.ts";
import { nullable } from "../../expressions/properties.ts";
import { completeArguments, typedArguments } from "./arguments.ts";

/** Casts a Scala UDF's arguments, and skips the call where one that cannot hold null would be null. */
export function coerceUdf(udf: Udf, analysis: Analysis): Expression {
  const { name, parameters } = udf;
  if (!parameters) return udf;
  const signature = { name, takes: parameters.map(({ type }) => type) };
  const typed = typedArguments(name, signature, completeArguments(name, signature, udf.args), analysis);
  const needsGuard = (arg: Expression, index: number): boolean =>
    parameters[index]?.primitive === true && nullable(arg);
  const args = typed.map((arg, index) => (needsGuard(arg, index) ? analysis.call("knownnotnull", arg) : arg));
  const anyIsNull = anyOf(typed.filter(needsGuard).map(isNull));
  return anyIsNull ? ifThenElse(anyIsNull, literal(null, udf.type), { ...udf, args }) : { ...udf, args };
}
