import { notModelled, PlanError } from "../../errors.ts";
import type { Cursor } from "../syntax/cursor.ts";
import type { Token } from "../syntax/scanner.ts";
import { strayCharacter } from "../syntax/syntax-error.ts";

const JOIN_WORDS = [
  "ANTI",
  "CROSS",
  "FULL",
  "INNER",
  "JOIN",
  "LATERAL",
  "LEFT",
  "NATURAL",
  "ON",
  "RIGHT",
  "SEMI",
  "USING",
];
const CLAUSE_WORDS = ["FROM", "WHERE", "HAVING", "UNION", "INTERSECT", "EXCEPT", "MINUS", "SELECT"];
const NEVER_TABLE_ALIASES = new Set([...JOIN_WORDS, ...CLAUSE_WORDS]);
const AFTER_ALIAS = new Set([",", ")", ";", "FROM"]);

export const isName = ({ type }: Token): boolean => type === "word" || type === "quoted";

export function identifier(cursor: Cursor, expected = "a name"): string {
  if (!isName(cursor.peek())) throw cursor.unexpected(expected);
  const token = cursor.next();
  if (token.type === "quoted") return token.text.slice(1, -1).replaceAll("``", "`");
  if (/\W/.test(token.text)) {
    const fullWidth = /[\uff01-\uff5e]/.exec(token.text);
    if (fullWidth) throw strayCharacter(fullWidth[0].charCodeAt(0), cursor.spanOf(token));
    const message = `A name with letters outside A to Z needs backticks: \`${token.text}\`.`;
    throw new PlanError("INVALID_IDENTIFIER", message, cursor.spanOf(token));
  }
  return token.text;
}

/** `default.users` */
export function qualifiedName(cursor: Cursor, expected = "a name"): string[] {
  if (cursor.at("IDENTIFIER", "(")) throw notModelled("the IDENTIFIER clause", cursor.spanOf(cursor.peek()));
  const parts = [identifier(cursor, expected)];
  while (cursor.accept(".")) parts.push(identifier(cursor));
  if (cursor.at("-") && isName(cursor.peek(1))) {
    throw new PlanError(
      "INVALID_IDENTIFIER",
      "A name with a hyphen needs backticks around it.",
      cursor.spanOf(cursor.peek()),
    );
  }
  return parts;
}

/** `(a, b)` */
export const nameList = (cursor: Cursor): string[] =>
  cursor.listInParentheses(() => identifier(cursor, "a column name"));

/** Spark reserves almost no keyword, so only what follows a word tells an alias from the start of a clause. */
export function atBareAlias(cursor: Cursor): boolean {
  const token = cursor.peek();
  const following = cursor.peek(1);
  if (!isName(token)) return false;
  if (NEVER_TABLE_ALIASES.has(token.key)) return following.key === "FROM" && token.key !== "FROM";
  switch (token.key) {
    case "LIMIT":
    case "OFFSET":
    case "WINDOW":
      return following.type === "end" || AFTER_ALIAS.has(following.key);
    case "PIVOT":
    case "TABLESAMPLE":
      return following.key !== "(";
    case "UNPIVOT":
      return !["(", "INCLUDE", "EXCLUDE"].includes(following.key);
    default:
      return following.key !== "BY";
  }
}

/** `AS name`, a bare name, or nothing. */
export const optionalAlias = (cursor: Cursor): string | undefined =>
  cursor.accept("AS") || atBareAlias(cursor) ? identifier(cursor, "an alias") : undefined;
