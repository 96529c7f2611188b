import type { Json } from "../sandbox/sandbox.ts";

const LINE_WIDTH = 64;
const MAX_SHOWN = 1500;

const isList = (value: Json | undefined): value is readonly Json[] => Array.isArray(value);

const withSortedKeys = (_: string, value: Json): Json =>
  value && typeof value === "object" && !isList(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

export const sameValue = (a: Json | undefined, b: Json | undefined): boolean =>
  JSON.stringify(a, withSortedKeys) === JSON.stringify(b, withSortedKeys);

function layOut(value: Json | undefined, indent: string): string {
  if (!value || typeof value !== "object") return JSON.stringify(value) ?? "undefined";
  const deeper = `${indent}  `;
  const parts = isList(value)
    ? value.map((item) => layOut(item, deeper))
    : Object.entries(value).flatMap(([key, item]) => (item === undefined ? [] : [`${key}: ${layOut(item, deeper)}`]));
  const [open, close] = isList(value) ? ["[", "]"] : ["{ ", " }"];
  const line = open + parts.join(", ") + close;
  if (indent.length + line.length <= LINE_WIDTH && !line.includes("\n")) return line;
  return `${open.trim()}\n${parts.map((part) => `${deeper}${part},\n`).join("")}${indent}${close.trim()}`;
}

const shortened = (text: string): string => (text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text);

/** As one would write it in TypeScript. */
export const valueText = (value: Json | undefined): string => shortened(layOut(value, ""));

export const callText = (name: string, args: readonly Json[]): string => `${name}(${args.map(valueText).join(", ")})`;
