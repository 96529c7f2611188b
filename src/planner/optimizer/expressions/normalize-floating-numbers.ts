import { notModelled } from "../../errors.ts";
import { equalTo } from "../../expressions/build.ts";
import { dataType } from "../../expressions/data-type.ts";
import type { Expression } from "../../expressions/expression.ts";
import { call } from "../../expressions/functions/index.ts";
import { allOf } from "../../expressions/predicates.ts";
import { expressions } from "../../expressions/tree.ts";
import { containsType, isFloating } from "../../types/type-properties.ts";
import { equiJoinKeys } from "../equi-join-keys.ts";
import { topDown } from "../rule.ts";
import { isCallOf } from "../support/expression-kinds.ts";
import { zip } from "../support/lists.ts";
import { unlessSame } from "../support/operators.ts";

const needsNormalizing = (key: Expression): boolean =>
  containsType(dataType(key), isFloating) && !isCallOf(key, "knownfloatingpointnormalized");

/** The key with one bit pattern for NaN and one for zero, so that equal keys hash alike. */
export function normalizeFloats(key: Expression): Expression {
  if (!needsNormalizing(key)) return key;
  if (key.kind === "Alias" || isCallOf(key, "named_struct", "array", "map"))
    return expressions.mapChildren(key, normalizeFloats);
  if (!isFloating(dataType(key)))
    throw notModelled("keys that are structs or arrays of floating-point numbers", key.span);
  return call("knownfloatingpointnormalized", call("normalizenanandzero", key));
}

/** Joins and windows compare keys by their bytes, where 0.0 and -0.0 differ though they are equal. */
export const normalizeFloatingNumbers = topDown("NormalizeFloatingNumbers", {
  Window: (plan) => unlessSame(plan, { ...plan, partitionBy: plan.partitionBy.map(normalizeFloats) }),
  Join(plan) {
    const keys = equiJoinKeys(plan);
    if (!keys?.leftKeys.some(needsNormalizing)) return undefined;
    const equalities = zip(keys.leftKeys, keys.rightKeys).map(([left, right]) =>
      equalTo(normalizeFloats(left), normalizeFloats(right)),
    );
    return { ...plan, condition: allOf(keys.otherCondition ? [...equalities, keys.otherCondition] : equalities) };
  },
});
