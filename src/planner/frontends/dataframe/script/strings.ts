import type { Call } from "./call.ts";
import { formatted, joinTexts, percentFormatted } from "./text.ts";
import { list, type Methods, unknown, type Value } from "./values.ts";

function braceFormatted(format: string, call: Call): Value {
  let next = 0;
  const fill = (hole: string): Value => {
    if (hole === "{{" || hole === "}}") return hole.charAt(0);
    const field = hole.slice(1, -1);
    if (/\W/.test(field)) return unknown(`the format ${hole}`);
    return /^\d*$/.test(field) ? call.value(field ? Number(field) : next++) : call.value(-1, field);
  };
  const result = formatted(format, /(\{\{|\}\}|\{[^{}]*\})/, fill, call);
  call.takeNamed();
  return result;
}

/** Scala and Java read this argument as a regular expression, which a script cannot be trusted to bound. */
function plainPattern(call: Call): string {
  const pattern = call.get("string", 0);
  if (!call.isPython && /[\\^$.|?*+()[\]{}]/.test(pattern)) throw call.refuse(`regular expressions in ${call.name}`);
  return pattern;
}

export function parseNumber(text: string, whole: boolean, call: Call): Value {
  if (whole ? !/^\s*[-+]?\d{1,70}\s*$/.test(text) : Number.isNaN(Number(text)))
    throw call.mistake(`"${text}" is not such a number.`);
  return whole ? BigInt(text) : Number(text);
}

export const STRING_METHODS: Methods<string> = {
  "upper toUpperCase": (text) => text.toUpperCase(),
  "lower toLowerCase": (text) => text.toLowerCase(),
  "strip trim": (text, call) => (call.args.length ? unknown("strip with an argument") : text.trim()),
  capitalize: (text, call) =>
    text.charAt(0).toUpperCase() + (call.isPython ? text.slice(1).toLowerCase() : text.slice(1)),
  "startswith startsWith": (text, call) => call.rest().some((prefix) => text.startsWith(call.as("string", prefix))),
  "endswith endsWith": (text, call) => call.rest().some((suffix) => text.endsWith(call.as("string", suffix))),
  contains: (text, call) => text.includes(call.get("string", 0)),
  equals: (text, call) => text === call.value(0),
  replace: (text, call) => joinTexts(text.split(call.get("string", 0)), call.get("string", 1), call),
  replaceAll: (text, call) => joinTexts(text.split(plainPattern(call)), call.get("string", 1), call),
  split: (text, call) => list(call.args.length ? text.split(plainPattern(call)) : text.trim().split(/\s+/)),
  join: (separator, call) => joinTexts(call.items(call.value(0)), separator, call),
  format: (text, call) => (call.isPython ? braceFormatted(text, call) : percentFormatted(text, call.args, call)),
  stripMargin: (text) => text.replace(/^[ \t]*\|/gm, ""),
  length: (text) => BigInt(text.length),
  toInt: (text, call) => parseNumber(text, true, call),
  toDouble: (text, call) => parseNumber(text, false, call),
};
