import { PlanError } from "../../errors.ts";
import type { Span } from "../../tree/node.ts";

export const syntaxError = (message: string, span?: Span): PlanError =>
  new PlanError("PARSE_SYNTAX_ERROR", message, span);

/** What word processors, web pages and input methods put in the place of code's punctuation. */
const LOOKALIKES: readonly (readonly [pattern: RegExp, name: string, advice: string])[] = [
  [/[\u2018\u2019\u201a\u2032]/, "a curly quote", "Type a straight quote, ', instead."],
  [/[\u201c-\u201e\u2033]/, "a curly double quote", 'Type a straight quote, ", instead.'],
  [/[\u00a0\u2007\u202f]/, "a no-break space", "Type an ordinary space instead."],
  [/\u3000/, "a full-width space", "Type an ordinary space instead."],
  [/\p{Zs}/u, "a typographic space", "Type an ordinary space instead."],
  [/\p{Cf}|\p{Cc}/u, "an invisible character", "Delete it."],
  [/[\u2010-\u2015\u2212]/, "a typographic dash", "Type a hyphen, -, instead."],
  [/\u3002/, "a full-width full stop", "Type . instead."],
  [/\u3001/, "a full-width comma", "Type , instead."],
];

function describeCharacter(character: string): readonly [name: string, advice: string] {
  const lookalike = LOOKALIKES.find(([pattern]) => pattern.test(character));
  if (lookalike) return [lookalike[1], lookalike[2]];
  return /[\uff01-\uff5e]/.test(character)
    ? ["a full-width character", `Type ${character.normalize("NFKC")} instead.`]
    : ["a character that has no meaning here", "Delete it, or put it inside quotes."];
}

/** The error for a character that starts no token. */
export function strayCharacter(codePoint: number, span: Span): PlanError {
  const character = String.fromCodePoint(codePoint);
  if (/['"`]/.test(character)) return syntaxError(`This ${character} opens a quotation that never closes.`, span);
  const [name, advice] = describeCharacter(character);
  const code = `U+${codePoint.toString(16).toUpperCase().padStart(4, "0")}`;
  return syntaxError(
    `Found ${name}: ${/[\p{Z}\p{C}]/u.test(character) ? code : `${character} (${code})`}. ${advice}`,
    span,
  );
}
