import type { Cursor } from "../../syntax/cursor.ts";
import type { Placement, Token } from "../../syntax/scanner.ts";
import type { Syntax } from "./syntax.ts";

/** A cursor over Python or Scala, with the rules through which the parts of a grammar reach one another. */
export interface ScriptParser extends Cursor {
  expression(): Syntax;
  /** The expression inside an interpolated string, which starts at this offset of the text. */
  embedded(text: string, offset: number): Syntax;
}

const ESCAPES = new Map(
  Object.entries({ n: "\n", r: "\r", t: "\t", b: "\b", f: "\f", "\\": "\\", "'": "'", '"': '"', "\n": "" }),
);

/** The backslash escapes that Python and Scala share. Any other keeps its backslash. */
export const unescaped = (text: string): string =>
  text.replace(/\\(u[\da-fA-F]{4}|x[\da-fA-F]{2}|[0-7]{1,3}|.)/gs, (whole, code: string) => {
    if (/^[0-7]/.test(code)) return String.fromCharCode(Number.parseInt(code, 8));
    return code.length > 1 ? String.fromCharCode(Number.parseInt(code.slice(1), 16)) : (ESCAPES.get(code) ?? whole);
  });

export interface Quotation {
  /** The letters before the quote: `f`, `r`, `s`. */
  readonly prefix: string;
  readonly triple: boolean;
  readonly body: string;
  readonly offset: number;
}

export function quotationOf({ text, start }: Token): Quotation {
  const prefix = /^[^'"]*/.exec(text)?.[0] ?? "";
  const triple = /^(?:'''|""")/.test(text.slice(prefix.length)) && text.length >= prefix.length + 6;
  const width = triple ? 3 : 1;
  return {
    prefix: prefix.toLowerCase(),
    triple,
    body: text.slice(prefix.length + width, -width),
    offset: start + prefix.length + width,
  };
}

/** The texts and holes of an interpolated string. `hole` captures each hole whole. */
export function interpolated(
  { body, offset }: Quotation,
  hole: RegExp,
  part: (text: string, offset: number, isHole: boolean) => Syntax,
): Syntax[] {
  let next = offset;
  return body.split(hole).map((text, index) => {
    next += text.length;
    return part(text, next - text.length, index % 2 === 1);
  });
}

/** Whether the next token carries on the statement, rather than starting another. */
export const continues = (cursor: Cursor, ...keys: string[]): boolean =>
  !cursor.peek().startsLine && cursor.at(...keys);

/** The call that follows `callee`. A method's call is placed from the method's name, not from the start of the chain. */
export const callFrom = (cursor: Cursor, callee: Syntax, args: Extract<Syntax, { kind: "call" }>["args"]): Syntax => ({
  kind: "call",
  callee,
  args,
  span: { start: callee.span.start, end: cursor.spanOf(cursor.peek(-1)).end },
});

/** Parses a hole of an interpolated string with a parser of its own, whose spans fall inside the string. */
export function embeddedExpression(outer: Cursor, offset: number, create: (place: Placement) => ScriptParser): Syntax {
  const parser = create(({ start, end }) => outer.place({ start: offset + start, end: offset + end }));
  const result = parser.expression();
  if (!parser.done) throw parser.unexpected('"}"');
  return result;
}
