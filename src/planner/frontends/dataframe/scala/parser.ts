import type { ScriptParser } from "../script/parser.ts";
import type { Parameter, Pattern, Syntax } from "../script/syntax.ts";

export interface ScalaParser extends ScriptParser {
  /** The statements up to a closing brace or the end. */
  statements(): Syntax[];
  /** The names given to the underscores that no function has claimed yet. */
  readonly placeholders: string[];
}

/** A type, as written. Nothing checks types, but a few of them change a number or describe a UDF. */
export function typeText(parser: ScalaParser, ...stops: string[]): string {
  const { start } = parser.peek();
  do parser.skip();
  while (!parser.peek().startsLine && ![",", ")", "}", "=", ";", ...stops].includes(parser.peek().key));
  return parser.source.slice(start, parser.peek(-1).end);
}

/** A whole number declared as Long or Double is one. */
export const converted = (value: Syntax, type: string | undefined): Syntax =>
  type === "Long" || type === "Double" ? { kind: "member", target: value, name: `to${type}`, span: value.span } : value;

export function pattern(parser: ScalaParser): Pattern {
  if (parser.accept("(")) return parser.listUntil(")", pattern);
  return parser.peek().text.startsWith("`") ? parser.next().text.slice(1, -1) : parser.word();
}

/** `(a: Int, b: String = "x", rest: Column*)` */
export function parameterList(parser: ScalaParser): Parameter[] {
  parser.expect("(");
  return parser.listUntil(")", () => {
    parser.acceptAny("implicit", "val", "var");
    const name = parser.word("a parameter");
    const type = parser.accept(":") ? typeText(parser) : undefined;
    return {
      pattern: name,
      type,
      rest: type?.endsWith("*"),
      fallback: parser.accept("=") ? parser.expression() : undefined,
    };
  });
}

/** Gives a function the types that are written outside it: its parameters', and then its result's. */
export function typed(value: Syntax, types: readonly string[]): Syntax {
  if (value.kind !== "function" || value.parameters.length !== types.length - 1) return value;
  const parameters = value.parameters.map((parameter, index) => ({ ...parameter, type: types[index] }));
  return { ...value, parameters, returns: types.at(-1) };
}
