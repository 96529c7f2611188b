import { PlanError } from "../../errors.ts";
import { blockCommentEnd, type Lexicon, matchEnd, type Placement } from "../syntax/scanner.ts";

/** Spark takes these wide and no-break spaces as blanks too. */
const BLANK = /(?:[ \t\r\n\f\v\ufeff\u00a0\u1680\u2000-\u200a\u2028\u202f\u205f\u3000]+|--[^\r\n]*)*/y;

function skip(source: string, from: number, place: Placement): number {
  let offset = matchEnd(BLANK, source, from);
  while (source.startsWith("/*", offset) && source[offset + 2] !== "+") {
    const end = blockCommentEnd(source, offset);
    if (end === undefined) {
      const span = place({ start: offset, end: offset + 2 });
      throw new PlanError("UNCLOSED_BRACKETED_COMMENT", "This comment never closes. End it with */.", span);
    }
    offset = matchEnd(BLANK, source, end);
  }
  return offset;
}

export const SQL_LEXICON: Lexicon = {
  skip,
  keyOf: (word) => word.toUpperCase(),
  patterns: [
    ["word", /(?![rR]['"])[A-Za-z_][\w\p{L}]*/uy],
    ["number", /(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?(?:bd|[lsydf])?(?!\w)/iy],
    ["symbol", /\/\*\+|\*\/(?!\*)|<=>|[<>!=]=|<>|![<>]|\|[|>]|::|[-=]>|[-+*/%=<>!~&|^()[\]{},.;:?]/y],
    ["string", /[rR]'[^']*'|[rR]"[^"]*"|'[^'\\]*(?:(?:\\.|'')[^'\\]*)*'|"[^"\\]*(?:(?:\\.|"")[^"\\]*)*"/sy],
    ["quoted", /`[^`]*(?:``[^`]*)*`/y],
    ["word", /[\w\p{L}]+/uy],
  ],
};
