import { memoize } from "../tree/memoize.ts";
import { canUpCast, castMakesNull } from "../types/castable.ts";
import { divides } from "./arithmetic.ts";
import { dataType, fieldOf, replacementOf } from "./data-type.ts";
import type { AggregateCall, Arithmetic, Call, CaseWhen, Cast, Expression } from "./expression.ts";
import { forCall } from "./function-definition.ts";
import { expressions } from "./tree.ts";

function castIsNullable({ child, type, mode }: Cast): boolean {
  const from = dataType(child);
  return nullable(child) || (mode === "try" ? !canUpCast(from, type) : castMakesNull(from, type));
}

function arithmeticIsNullable({ operator, left, right, mode }: Arithmetic): boolean {
  const overflowGivesNull = mode === "try" || (mode === "legacy" && dataType(left).kind === "decimal");
  return divides(operator) || overflowGivesNull || nullable(left) || nullable(right);
}

/** Nothing after a `WHEN true` can be reached. */
function caseIsNullable({ branches, otherwise }: CaseWhen): boolean {
  for (const [when, then] of branches) {
    if (nullable(then)) return true;
    if (when.kind === "Literal" && when.value === true) return false;
  }
  return !otherwise || nullable(otherwise);
}

function callIsNullable(call: Call | AggregateCall): boolean {
  if (call.fn.nullable !== undefined) return forCall(call.fn.nullable, call);
  const replacement = replacementOf(call);
  return replacement ? nullable(replacement) : call.kind === "AggregateCall" || call.args.some(nullable);
}

const derivedNullability = memoize((expression: Expression): boolean => {
  switch (expression.kind) {
    case "IsNull":
    case "IsNotNull":
    case "Exists":
    case "DynamicPruningSubquery":
      return false;
    case "ScalarSubquery":
    case "PlannedSubquery":
    case "LateralSubquery":
      return true;
    case "InSubquery":
      return expression.nullableColumns !== false || expression.values.some(nullable);
    case "OuterReference":
      return expression.attribute.nullable;
    case "Comparison":
      return expression.operator !== "<=>" && (nullable(expression.left) || nullable(expression.right));
    case "Arithmetic":
      return arithmeticIsNullable(expression);
    case "InSet":
      return nullable(expression.child) || expression.values.includes(null);
    case "CaseWhen":
      return caseIsNullable(expression);
    case "If":
      return nullable(expression.whenTrue) || nullable(expression.whenFalse);
    case "Coalesce":
      return expression.args.every(nullable);
    case "Cast":
      return castIsNullable(expression);
    case "GetStructField":
      return nullable(expression.child) || fieldOf(expression).nullable;
    case "Call":
    case "AggregateCall":
      return callIsNullable(expression);
    case "WindowExpression":
      return nullable(expression.call);
    case "Lambda":
      return nullable(expression.body);
    case "With":
      return nullable(expression.child);
    default:
      return expressions.children(expression).some(nullable);
  }
});

/** Whether Spark thinks that an expression can be null. */
export function nullable(expression: Expression): boolean {
  if (expression.kind === "Literal") return expression.value === null;
  return "nullable" in expression ? expression.nullable : derivedNullability(expression);
}
