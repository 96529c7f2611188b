import { dataType } from "../../expressions/data-type.ts";
import { sameTree } from "../../tree/equality.ts";
import { canUpCast } from "../../types/castable.ts";
import type { DataType } from "../../types/data-type.ts";
import { isNumeric } from "../../types/type-properties.ts";
import { outermostFirst } from "../rule.ts";

const widens = (from: DataType, to: DataType): boolean => isNumeric(from) && isNumeric(to) && canUpCast(from, to);

function onlyAllowsNulls(from: DataType, to: DataType): boolean {
  if (from.kind === "array" && to.kind === "array") return sameTree({ ...from, containsNull: true }, to);
  return from.kind === "map" && to.kind === "map" && sameTree({ ...from, valueContainsNull: true }, to);
}

/** Drops a cast that changes nothing. Widening a number changes nothing for a null check or for a second widening. */
export const simplifyCasts = outermostFirst("SimplifyCasts", {
  Cast(node) {
    const { child, type } = node;
    const from = dataType(child);
    if (sameTree(from, type) || onlyAllowsNulls(from, type)) return child;
    const widensTwice = child.kind === "Cast" && widens(dataType(child.child), from) && widens(from, type);
    return widensTwice ? { ...node, child: child.child } : undefined;
  },
  IsNotNull(node) {
    const { child } = node;
    return child.kind === "Cast" && widens(dataType(child.child), child.type)
      ? { ...node, child: child.child }
      : undefined;
  },
});
