const LARGEST_ORDERED_COLLECTION = 4;
const BITS_PER_LEVEL = 5;

function scrambled(hash: number): number {
  const first = (hash + ~(hash << 9)) | 0;
  const second = first ^ (first >>> 14);
  const third = (second + (second << 4)) | 0;
  return third ^ (third >>> 10);
}

/** A trie of hashes gives the items that are alone in their slot first, and then each shared slot in turn. */
function trieOrder<T>(items: readonly T[], hashOf: (item: T) => number, shift: number): readonly T[] {
  if (shift >= 32) return items;
  const slots = [...Map.groupBy(items, (item) => (hashOf(item) >>> shift) % 2 ** BITS_PER_LEVEL)]
    .sort(([a], [b]) => a - b)
    .map(([, slot]) => slot);
  const shared = slots
    .filter((slot) => slot.length > 1)
    .flatMap((slot) => trieOrder(slot, hashOf, shift + BITS_PER_LEVEL));
  return [...slots.filter((slot) => slot.length === 1).flat(), ...shared];
}

/** The order of a Scala `Set` or `Map`, given its keys' hash codes. Spark's plans show it in a few places. */
export const scalaHashOrder = <T>(items: readonly T[], hashOf: (item: T) => number): readonly T[] =>
  items.length <= LARGEST_ORDERED_COLLECTION ? items : trieOrder(items, (item) => scrambled(hashOf(item)), 0);
