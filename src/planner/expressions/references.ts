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

function addReferences(list: readonly Expression[], found: Map<number, Attribute>): AttributeSet {
  for (const expression of list) {
    if (expression.kind === "Attribute") {
      if (!found.has(expression.id)) found.set(expression.id, expression);
    } else if ("outer" in expression) {
      // A subquery's join conditions also name its own columns, which the enclosing plan does not supply.
      addReferences([...("values" in expression ? expression.values : []), ...expression.outer], found);
    } else addReferences(expressions.children(expression), found);
  }
  return found;
}

/** The columns that any of the expressions reads. */
export const referencesOf = (list: readonly Expression[]): AttributeSet => addReferences(list, new Map());

/** `referencesOf`, for a list that outlives the node around it, as a projection's does when its input is rewritten. */
export const sharedReferencesOf: (list: readonly Expression[]) => AttributeSet = memoize(referencesOf);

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
