import { md5, sha1 } from "@noble/hashes/legacy.js";
import { sha224, sha256, sha384, sha512 } from "@noble/hashes/sha2.js";
import { hexText } from "../../types/bytes.ts";
import { BIGINT, type DataType, INT } from "../../types/data-type.ts";
import { HASH_SEED, type Hasher, hashWith, murmur3 } from "../../types/hash.ts";
import { containsType } from "../../types/type-properties.ts";
import type { Value } from "../../types/value.ts";
import { xxhash64 } from "../../types/xxhash.ts";
import type { ScalarFunction } from "../function-definition.ts";
import { dataType } from "../properties.ts";
import { mismatch, typeAt } from "./define.ts";
import { toText } from "./strings.ts";

const ofColumns = <H extends Value>(name: string, returns: DataType, hasher: Hasher<H>, seed: H): ScalarFunction => ({
  name,
  takes: ["any"],
  variadic: true,
  prepare: (args) => {
    if (!args.some((arg) => containsType(dataType(arg), ({ kind }) => kind === "map"))) return args;
    throw mismatch(
      "HASH_MAP_TYPE",
      "A map cannot be hashed, as equal maps may hold their entries in different orders.",
    );
  },
  returns,
  nullable: false,
  nulls: "handled",
  flags: `${HASH_SEED}`,
  compile:
    (call) =>
    (...values: Value[]) =>
      values.reduce<H>((hash, value, index): H => hashWith(hasher, value, typeAt(call, index), hash), seed),
});

const SHA2 = new Map<number, (bytes: Uint8Array) => Uint8Array>([
  [0, sha256],
  [224, sha224],
  [256, sha256],
  [384, sha384],
  [512, sha512],
]);

function crc32(bytes: Uint8Array): bigint {
  let remainder = -1;
  for (const byte of bytes) {
    remainder ^= byte;
    for (let bit = 0; bit < 8; bit++) remainder = (remainder >>> 1) ^ (remainder & 1 ? 0xedb88320 : 0);
  }
  return BigInt(~remainder >>> 0);
}

export const HASHING: readonly ScalarFunction[] = [
  ofColumns<number>("hash", INT, murmur3, HASH_SEED),
  ofColumns<bigint>("xxhash64", BIGINT, xxhash64, BigInt(HASH_SEED)),
  toText("md5", ["binary"], (bytes: Uint8Array) => hexText(md5(bytes))),
  { ...toText("sha1", ["binary"], (bytes: Uint8Array) => hexText(sha1(bytes))), spellings: ["sha"] },
  {
    ...toText("sha2", ["binary", "int"], (bytes: Uint8Array, bits: number) => {
      const digest = SHA2.get(bits);
      return digest ? hexText(digest(bytes)) : null;
    }),
    nullable: true,
  },
  { name: "crc32", takes: ["binary"], returns: BIGINT, evaluate: crc32 },
];
