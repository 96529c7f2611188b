import { isNull, literal } from "../expressions/build.ts";
import { dataType } from "../expressions/data-type.ts";
import type { Comparison, Expression } from "../expressions/expression.ts";
import { allOf, conjuncts } from "../expressions/predicates.ts";
import { readsOnly, references } from "../expressions/references.ts";
import { outputSet } from "../logical/output.ts";
import type { Join } from "../logical/plan.ts";
import { memoize } from "../tree/memoize.ts";
import type { DataType } from "../types/data-type.ts";
import type { Value } from "../types/value.ts";

export interface EquiJoinKeys {
  /** Pairs by position with `rightKeys`. */
  readonly leftKeys: readonly Expression[];
  readonly rightKeys: readonly Expression[];
  /** The rest of the condition, which is tested on each pair of rows with equal keys. */
  readonly otherCondition: Expression | undefined;
}

function defaultValue(type: DataType): Value {
  switch (type.kind) {
    case "void":
      return null;
    case "boolean":
      return false;
    case "string":
      return "";
    case "binary":
      return new Uint8Array();
    case "bigint":
    case "decimal":
    case "timestamp":
    case "timestamp_ntz":
    case "dayTimeInterval":
      return 0n;
    case "interval":
      return [0, 0, 0n];
    case "array":
    case "map":
      return [];
    case "struct":
      return type.fields.map((field) => defaultValue(field.type));
    default:
      return 0;
  }
}

/** Null keys never match, so `<=>` becomes two keys that are never null. */
function nullSafeKeys(key: Expression): Expression[] {
  const type = dataType(key);
  return [{ kind: "Coalesce", args: [key, literal(defaultValue(type), type)] }, isNull(key)];
}

/** The operands of a comparison as `[left side's, right side's]`, if each reads just one side of the join. */
export function operandsBySide({ left, right }: Comparison, plan: Join): [Expression, Expression] | undefined {
  const [leftColumns, rightColumns] = [outputSet(plan.left), outputSet(plan.right)];
  if (readsOnly(left, leftColumns) && readsOnly(right, rightColumns)) return [left, right];
  if (readsOnly(right, leftColumns) && readsOnly(left, rightColumns)) return [right, left];
  return undefined;
}

function keyPair(condition: Expression, plan: Join): [Expression[], Expression[]] | undefined {
  if (condition.kind !== "Comparison" || (condition.operator !== "=" && condition.operator !== "<=>")) return undefined;
  const operands = operandsBySide(condition, plan);
  if (!operands) return undefined;
  const [left, right] = operands;
  if (condition.operator === "<=>") return [nullSafeKeys(left), nullSafeKeys(right)];
  return references(left).size > 0 && references(right).size > 0 ? [[left], [right]] : undefined;
}

/** The AND-ed equalities between the two sides. Without any, the join can be neither hashed nor merged. */
export const equiJoinKeys: (plan: Join) => EquiJoinKeys | undefined = memoize((plan) => {
  const leftKeys: Expression[] = [];
  const rightKeys: Expression[] = [];
  const others: Expression[] = [];
  for (const condition of conjuncts(plan.condition)) {
    const pair = keyPair(condition, plan);
    if (!pair) others.push(condition);
    leftKeys.push(...(pair?.[0] ?? []));
    rightKeys.push(...(pair?.[1] ?? []));
  }
  return leftKeys.length > 0 ? { leftKeys, rightKeys, otherCondition: allOf(others) } : undefined;
});
