import type { Cursor } from "../syntax/cursor.ts";

const ESCAPES = new Map([
  ["0", "\0"],
  ["b", "\b"],
  ["n", "\n"],
  ["r", "\r"],
  ["t", "\t"],
  ["Z", "\x1a"],
  // These two keep their backslash, for LIKE to see.
  ["%", "\\%"],
  ["_", "\\_"],
]);

function unquote(text: string): string {
  if (/^r/i.test(text)) return text.slice(2, -1);
  const quote = text.charAt(0);
  return text
    .slice(1, -1)
    .replace(/\\(u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|[01][0-7]{2}|.)|''|""/gs, (match, code?: string) => {
      if (code === undefined) return match.startsWith(quote) ? quote : match;
      if (code.length === 1) return ESCAPES.get(code) ?? code;
      return String.fromCodePoint(code.length === 3 ? Number.parseInt(code, 8) : Number.parseInt(code.slice(1), 16));
    });
}

/** A quoted string. Several in a row are one. */
export function stringValue(cursor: Cursor): string {
  if (cursor.peek().type !== "string") throw cursor.unexpected("a string in quotes");
  let value = "";
  while (cursor.peek().type === "string") value += unquote(cursor.next().text);
  return value;
}

export function wholeNumber(cursor: Cursor): number {
  if (!/^\d+$/.test(cursor.peek().text)) throw cursor.unexpected("a whole number");
  return Number(cursor.next().text);
}
