import type { Hasher } from "./hash.ts";

const PRIME_1 = 0x9e3779b185ebca87n;
const PRIME_2 = 0xc2b2ae3d27d4eb4fn;
const PRIME_3 = 0x165667b19e3779f9n;
const PRIME_4 = 0x85ebca77c2b2ae63n;
const PRIME_5 = 0x27d4eb2f165667c5n;

const word = (value: bigint): bigint => BigInt.asUintN(64, value);
const rotate = (value: bigint, bits: bigint): bigint => word((word(value) << bits) | (word(value) >> (64n - bits)));
const round = (state: bigint, input: bigint): bigint => word(rotate(state + input * PRIME_2, 31n) * PRIME_1);

function stripes(view: DataView, seed: bigint): bigint {
  let lanes = [seed + PRIME_1 + PRIME_2, seed + PRIME_2, seed, seed - PRIME_1];
  for (let at = 0; at + 32 <= view.byteLength; at += 32) {
    lanes = lanes.map((lane, index) => round(lane, view.getBigUint64(at + 8 * index, true)));
  }
  const joined = [1n, 7n, 12n, 18n].reduce((sum, bits, index) => sum + rotate(lanes[index] ?? 0n, bits), 0n);
  return lanes.reduce((hash, lane) => word((word(hash) ^ round(0n, lane)) * PRIME_1 + PRIME_4), joined);
}

function hashBuffer({ buffer, byteOffset, byteLength }: ArrayBufferView, seed: bigint): bigint {
  const view = new DataView(buffer, byteOffset, byteLength);
  let hash = word((byteLength >= 32 ? stripes(view, seed) : seed + PRIME_5) + BigInt(byteLength));
  let at = byteLength - (byteLength % 32);
  for (; at + 8 <= byteLength; at += 8)
    hash = word(rotate(hash ^ round(0n, view.getBigUint64(at, true)), 27n) * PRIME_1 + PRIME_4);
  for (; at + 4 <= byteLength; at += 4)
    hash = word(rotate(hash ^ (BigInt(view.getUint32(at, true)) * PRIME_1), 23n) * PRIME_2 + PRIME_3);
  for (; at < byteLength; at++) hash = word(rotate(hash ^ (BigInt(view.getUint8(at)) * PRIME_5), 11n) * PRIME_1);
  hash = word((hash ^ (hash >> 33n)) * PRIME_2);
  hash = word((hash ^ (hash >> 29n)) * PRIME_3);
  return BigInt.asIntN(64, hash ^ (hash >> 32n));
}

/** XXH64, which Spark uses for Bloom filters and distinct-count sketches. */
export const xxhash64: Hasher<bigint> = {
  int: (value, seed) => hashBuffer(Int32Array.of(value), seed),
  long: (value, seed) => hashBuffer(BigInt64Array.of(value), seed),
  bytes: hashBuffer,
};
