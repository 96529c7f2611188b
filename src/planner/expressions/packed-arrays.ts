import type { DataType } from "../types/data-type.ts";
import { HASH_SEED, murmur3 } from "../types/hash.ts";
import { defaultSize } from "../types/type-properties.ts";
import type { Row, Value } from "../types/value.ts";

/** Marks an array of whole numbers that Spark holds in its binary format, which plans show only as a hash. */
export const packed = (items: Value[]): Row => Object.defineProperty(items, "packed", { value: true });

export const isPacked = (items: Row): boolean => "packed" in items;

/** The format is the length, a bit for each null, and then the items, each part in whole 8-byte words. */
export function packedText(items: Row, element: DataType): string {
  const [width, header] = [defaultSize(element), 8 + 8 * Math.ceil(items.length / 64)];
  const bytes = new Uint8Array(header + 8 * Math.ceil((items.length * width) / 8));
  const write = (value: Value, offset: number, length: number): void =>
    bytes.set(new Uint8Array(BigInt64Array.of(BigInt(value as number)).buffer, 0, length), offset);
  write(items.length, 0, 8);
  for (const [index, item] of items.entries()) write(item, header + index * width, width);
  return `org.apache.spark.sql.catalyst.expressions.UnsafeArrayData@${(murmur3.bytes(bytes, HASH_SEED) >>> 0).toString(16)}`;
}
