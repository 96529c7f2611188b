import { memoize } from "../tree/memoize.ts";
import { mergeNullability } from "../types/common-type.ts";
import { BOOLEAN, type DataType, type StructField, VOID } from "../types/data-type.ts";
import { arithmeticType } from "./arithmetic.ts";
import type { AggregateCall, Call, CaseWhen, Expression, GetStructField } from "./expression.ts";
import { forCall } from "./function-definition.ts";

/** What ReplaceExpressions puts in a call's place, if anything. The result may need replacing in turn. */
export function replacementOf(call: Call | AggregateCall): Expression | undefined {
  if (call.kind === "Call") return call.written ? call.args[0] : call.fn.replacement?.(call);
  return call.fn.replacement?.(call);
}

export function fieldOf({ child, ordinal }: GetStructField): StructField {
  const type = dataType(child);
  const field = type.kind === "struct" ? type.fields[ordinal] : undefined;
  if (!field) throw new Error(`A value of type ${type.kind} has no field ${ordinal}.`);
  return field;
}

/** The THEN and ELSE values. */
export const outcomes = ({ branches, otherwise }: CaseWhen): Expression[] => [
  ...branches.map(([, then]) => then),
  ...(otherwise ? [otherwise] : []),
];

export const mergedType = (alternatives: readonly Expression[]): DataType =>
  alternatives.length > 0 ? alternatives.map(dataType).reduce(mergeNullability) : VOID;

const derivedType = memoize((expression: Expression): DataType => {
  switch (expression.kind) {
    case "Alias":
    case "SortOrder":
    case "With":
      return dataType(expression.child);
    case "OuterReference":
      return expression.attribute.type;
    case "And":
    case "Or":
    case "Not":
    case "Comparison":
    case "IsNull":
    case "IsNotNull":
    case "In":
    case "InSet":
    case "Exists":
    case "InSubquery":
    case "DynamicPruningSubquery":
      return BOOLEAN;
    case "Arithmetic":
      return arithmeticType(expression.operator, dataType(expression.left), dataType(expression.right));
    case "CaseWhen":
      return mergedType(outcomes(expression));
    case "If":
      return mergedType([expression.whenTrue, expression.whenFalse]);
    case "Coalesce":
      return mergedType(expression.args);
    case "GetStructField":
      return fieldOf(expression).type;
    case "Call":
    case "AggregateCall": {
      if (expression.fn.returns) return forCall(expression.fn.returns, expression);
      const replacement = replacementOf(expression);
      return replacement ? dataType(replacement) : VOID;
    }
    case "WindowExpression":
      return dataType(expression.call);
    case "Lambda":
      return dataType(expression.body);
    default:
      return VOID;
  }
});

/** The type of a resolved expression. */
export function dataType(expression: Expression): DataType {
  if (expression.kind === "PlannedSubquery" && expression.key) return BOOLEAN;
  return "type" in expression ? expression.type : derivedType(expression);
}
