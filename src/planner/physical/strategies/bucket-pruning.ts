import type { Buckets } from "../../catalog/table.ts";
import type { Attribute, Expression } from "../../expressions/expression.ts";
import { conjuncts, disjuncts } from "../../expressions/predicates.ts";
import { hashValue } from "../../types/hash.ts";
import type { Value } from "../../types/value.ts";

/** The constants that a condition allows the column to be, if it names them. */
function allowedValues(condition: Expression, column: Attribute): readonly Value[] | undefined {
  const isColumn = (operand: Expression): boolean => operand.kind === "Attribute" && operand.id === column.id;
  const constants = (list: readonly Expression[]): Value[] | undefined =>
    list.every((item) => item.kind === "Literal") ? list.map((item) => item.value) : undefined;
  if (condition.kind === "Comparison") {
    const isEquality = condition.operator === "=" || condition.operator === "<=>";
    return isEquality && isColumn(condition.left) ? constants([condition.right]) : undefined;
  }
  if (!("child" in condition) || !isColumn(condition.child)) return undefined;
  if (condition.kind === "In") return constants(condition.list);
  if (condition.kind === "InSet") return condition.values;
  return condition.kind === "IsNull" ? [null] : undefined;
}

/** `userId = 7` can only be true in the bucket that 7 hashes to. Gives `undefined` when no bucket is ruled out. */
export function selectBuckets(condition: Expression, column: Attribute, { count }: Buckets): number[] | undefined {
  const bucketOf = (value: Value): number => ((hashValue(value, column.type) % count) + count) % count;
  const select = (part: Expression): number[] | undefined => {
    if (part.kind === "Or") {
      const selections = disjuncts(part).map(select);
      return selections.every((selection) => selection !== undefined) ? selections.flat() : undefined;
    }
    if (part.kind !== "And") return allowedValues(part, column)?.map(bucketOf);
    const selections = conjuncts(part)
      .map(select)
      .filter((selection) => selection !== undefined);
    const others = selections.map((selection) => new Set(selection));
    return selections[0]?.filter((bucket) => others.every((selection) => selection.has(bucket)));
  };
  const selected = select(condition);
  return selected && [...new Set(selected)].sort((a, b) => a - b);
}
