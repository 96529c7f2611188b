type Fields = Record<string, unknown>;

/** Structural equality that ignores source positions. Shared subtrees are not entered. */
export function sameTree(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return false;
  if (Array.isArray(a)) {
    return Array.isArray(b) && a.length === b.length && a.every((item, index) => sameTree(item, b[index]));
  }
  for (const key in a) if (key !== "span" && !sameTree((a as Fields)[key], (b as Fields)[key])) return false;
  for (const key in b) if (key !== "span" && !(key in a) && (b as Fields)[key] !== undefined) return false;
  return true;
}
