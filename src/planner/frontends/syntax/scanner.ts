import { limitExceeded } from "../../errors.ts";
import type { Span } from "../../tree/node.ts";
import { MAX_NESTING } from "../limits.ts";

/** A `stray` token is a character that starts no other token. It is an error only once a parser meets it. */
export type TokenType = "word" | "quoted" | "string" | "number" | "symbol" | "stray" | "end";

export interface Token extends Span {
  readonly type: TokenType;
  readonly text: string;
  /** What a parser matches a word or symbol by. Empty for other tokens. */
  readonly key: string;
  /** For an opening bracket, how many tokens ahead it closes. Zero if it never does. */
  closesAfter: number;
  /** Whether it follows a line break that can end a statement. */
  startsLine: boolean;
}

/** Turns a span of the text being parsed, which may be a string inside a script, into a span of the script. */
export type Placement = (span: Span) => Span;

export interface Lexicon {
  /** Where the white space and comments at this offset end. */
  skip(source: string, offset: number, place: Placement): number;
  /** Sticky patterns. The first that matches wins. */
  readonly patterns: readonly (readonly [TokenType, RegExp])[];
  keyOf(word: string): string;
  /** Whether this gap between two tokens can end a statement, inside this kind of bracket or none. */
  breaksLine?(gap: string, bracket: string | undefined): boolean;
}

/** Where a match of a sticky pattern at `offset` ends, or `offset` if there is none. */
export function matchEnd(pattern: RegExp, source: string, offset: number): number {
  pattern.lastIndex = offset;
  return pattern.test(source) ? pattern.lastIndex : offset;
}

/** Where the comment that opens at `offset` ends, if it does. Comments nest, in Spark SQL as in Scala. */
export function blockCommentEnd(source: string, offset: number): number | undefined {
  const marks = /\/\*(?!\+)|\*\//g;
  marks.lastIndex = offset + 2;
  let depth = 1;
  for (let mark = marks.exec(source); mark; mark = marks.exec(source)) {
    depth += mark[0] === "/*" ? 1 : -1;
    if (depth === 0) return marks.lastIndex;
  }
  return undefined;
}

function tokenAt(source: string, start: number, lexicon: Lexicon): Token {
  for (const [type, pattern] of lexicon.patterns) {
    const end = matchEnd(pattern, source, start);
    if (end === start) continue;
    const text = source.slice(start, end);
    const key = type === "word" ? lexicon.keyOf(text) : type === "symbol" ? text : "";
    return { type, text, key, start, end, closesAfter: 0, startsLine: false };
  }
  const text = String.fromCodePoint(source.codePointAt(start) ?? 0);
  return { type: "stray", text, key: "", start, end: start + text.length, closesAfter: 0, startsLine: false };
}

export function scan(source: string, lexicon: Lexicon, place: Placement): Token[] {
  const tokens: Token[] = [];
  const openBrackets: number[] = [];
  for (let offset = lexicon.skip(source, 0, place); offset < source.length; ) {
    const token = tokenAt(source, offset, lexicon);
    token.startsLine =
      lexicon.breaksLine?.(source.slice(tokens.at(-1)?.end ?? 0, offset), tokens[openBrackets.at(-1) ?? -1]?.key) ??
      false;
    if (token.key === "(" || token.key === "[" || token.key === "{") {
      if (openBrackets.push(tokens.length) > MAX_NESTING) throw tooDeep(place({ start: offset, end: token.end }));
    } else if (token.key === ")" || token.key === "]" || token.key === "}") {
      const index = openBrackets.pop() ?? -1;
      const opening = tokens[index];
      if (opening) opening.closesAfter = tokens.length - index;
    }
    tokens.push(token);
    // Past a quotation that never closes, nothing can be told from its text.
    if (token.type === "stray" && /['"`]/.test(token.text)) break;
    offset = lexicon.skip(source, token.end, place);
  }
  return tokens;
}

export const tooDeep = (span: Span): Error => limitExceeded(MAX_NESTING, "levels of nesting", span);
