import { identifier, qualifiedName } from "../names.ts";
import type { Parser } from "../parser.ts";
import { stringValue } from "../strings.ts";

function property(parser: Parser): [string, string] {
  // One token, as `'key' 'value'` would otherwise read as a single string.
  const key = parser.peek().type === "string" ? parser.next().text.slice(1, -1) : qualifiedName(parser).join(".");
  parser.accept("=");
  const { type } = parser.peek();
  const value =
    type === "string" ? stringValue(parser) : type === "number" ? parser.next().text : identifier(parser, "a value");
  return [key.toLowerCase(), value];
}

/** `('size' = '10MB', …)`, with its keys in lower case. */
export const propertyList = (parser: Parser): Map<string, string> => new Map(parser.listInParentheses(property));
