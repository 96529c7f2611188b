import { memoize } from "../tree/memoize.ts";
import type { Attribute, Expression } from "./expression.ts";
import { expressions } from "./tree.ts";

/** Columns by id, in order of first appearance. */
export type AttributeSet = ReadonlyMap<number, Attribute>;

export function attributeSet(attributes: Iterable<Attribute>): AttributeSet {
  const set = new Map<number, Attribute>();
  for (const attribute of attributes) if (!set.has(attribute.id)) set.set(attribute.id, attribute);
  return set;
}

/** The columns that any of the expressions reads. */
export function referencesOf(list: readonly Expression[]): AttributeSet {
  const found = new Map<number, Attribute>();
  const visit = (expression: Expression): void => {
    // A subquery's join conditions also name its own columns, which the enclosing plan does not supply.
    if ("outer" in expression)
      [...("values" in expression ? expression.values : []), ...expression.outer].forEach(visit);
    else if (expression.kind !== "Attribute") expressions.children(expression).forEach(visit);
    else if (!found.has(expression.id)) found.set(expression.id, expression);
  };
  list.forEach(visit);
  return found;
}

export const references: (expression: Expression) => AttributeSet = memoize((expression) => referencesOf([expression]));

export function isSubset(part: AttributeSet, whole: AttributeSet): boolean {
  for (const id of part.keys()) if (!whole.has(id)) return false;
  return true;
}

export function overlaps(a: AttributeSet, b: AttributeSet): boolean {
  for (const id of a.keys()) if (b.has(id)) return true;
  return false;
}

/** Whether the expression can be computed from these columns alone. */
export const readsOnly = (expression: Expression, columns: AttributeSet): boolean =>
  isSubset(references(expression), columns);
