import type { Value } from "./values.ts";

// Spark keeps some lists of names in hash tables, so its plans show them in the order of their hashes.

const LARGEST_ORDERED_COLLECTION = 4;
const BITS_PER_LEVEL = 5;

function javaHash(key: Value): number {
  if (typeof key === "bigint") return Number(BigInt.asIntN(32, key));
  if (typeof key === "number") {
    const bits = new DataView(Float64Array.of(key).buffer);
    return bits.getInt32(0, true) ^ bits.getInt32(4, true);
  }
  if (typeof key === "boolean") return key ? 1231 : 1237;
  return typeof key === "string"
    ? key.split("").reduce((hash, unit) => (Math.imul(hash, 31) + unit.charCodeAt(0)) | 0, 0)
    : 0;
}

/** The order of a `java.util.HashMap`, which is how a Python dictionary reaches Spark. */
function inJavaOrder<T>(items: readonly T[], keyOf: (item: T) => Value): T[] {
  const buckets = 2 ** Math.max(4, Math.ceil(Math.log2(items.length / 0.75)));
  const bucketOf = (item: T): number => {
    const hash = javaHash(keyOf(item));
    return (hash ^ (hash >>> 16)) & (buckets - 1);
  };
  return items.toSorted((a, b) => bucketOf(a) - bucketOf(b));
}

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

/** The order of a Scala `Set` or `Map`. */
export const inScalaOrder = <T>(items: readonly T[], keyOf: (item: T) => Value): readonly T[] =>
  items.length <= LARGEST_ORDERED_COLLECTION ? items : trieOrder(items, (item) => scrambled(javaHash(keyOf(item))), 0);

/** A dictionary's entries as Spark meets them. A Scala `Map` is in that order already. */
export function entriesForSpark(
  entries: ReadonlyMap<Value, Value>,
  isPython: boolean,
): readonly (readonly [Value, Value])[] {
  const keyOf = ([key]: readonly [Value, Value]): Value => key;
  return isPython ? inScalaOrder(inJavaOrder([...entries], keyOf), keyOf) : [...entries];
}
