import type { TreeNode } from "./node.ts";

type Slot<T> = T | undefined | readonly Slot<T>[];
type Slots<T> = Record<string, Slot<T>>;

const isList = <T>(slot: Slot<T>): slot is readonly Slot<T>[] => Array.isArray(slot);

/** Like `map`, but returns the list itself when no item changes. */
export function mapList<T>(items: readonly T[], map: (item: T) => T): readonly T[] {
  let changed: T[] | undefined;
  for (let index = 0; index < items.length; index++) {
    const item = items[index] as T;
    const mapped = map(item);
    if (mapped === item) continue;
    changed ??= items.slice();
    changed[index] = mapped;
  }
  return changed ?? items;
}

function mapSlot<T>(slot: Slot<T>, map: (item: T) => T): Slot<T> {
  if (slot === undefined) return slot;
  return isList(slot) ? mapLists(slot, map) : map(slot);
}

const mapLists = <T>(slots: readonly Slot<T>[], map: (item: T) => T): Slot<T> =>
  mapList(slots, (slot) => mapSlot(slot, map));

/** Maps the nodes in the named fields, and returns `node` itself when none changes. */
export function mapFields<N extends TreeNode, T>(node: N, fields: readonly string[], map: (item: T) => T): N {
  let changed: Slots<T> | undefined;
  for (const field of fields) {
    const slot = (node as unknown as Slots<T>)[field];
    const mapped = mapSlot(slot, map);
    if (mapped === slot) continue;
    changed ??= { ...node } as unknown as Slots<T>;
    changed[field] = mapped;
  }
  return (changed ?? node) as N;
}

const isItem = <T>(slot: Slot<T>): slot is T => slot !== undefined && !isList(slot);

/** The items in the slots. A list that is flat already is not copied. */
function itemsIn<T>(slots: readonly Slot<T>[]): readonly T[] {
  if (slots.every(isItem)) return slots;
  if (slots.length === 1 && isList(slots[0])) return itemsIn(slots[0]);
  const found: T[] = [];
  for (const slot of slots) {
    if (isList(slot)) for (const item of itemsIn(slot)) found.push(item);
    else if (slot !== undefined) found.push(slot);
  }
  return found;
}

export const readFields = <T>(node: TreeNode, fields: readonly string[]): readonly T[] =>
  itemsIn(fields.map((field) => (node as unknown as Slots<T>)[field]));

/** The node with other items in the named fields, given in the order in which `readFields` lists them. */
export function withFields<N extends TreeNode, T>(node: N, fields: readonly string[], items: readonly T[]): N {
  let next = 0;
  return mapFields<N, T>(node, fields, () => items[next++] as T);
}
