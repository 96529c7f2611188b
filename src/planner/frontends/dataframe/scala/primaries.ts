import { callFrom, continues } from "../script/parser.ts";
import { type Argument, constant, type Parameter, type Syntax, tupleOf, unsupported } from "../script/syntax.ts";
import type { Value } from "../script/values.ts";
import { SCALA_KEYWORDS } from "./lexicon.ts";
import { number, quoted, string } from "./literals.ts";
import { parameterList, pattern, type ScalaParser, typed, typeText } from "./parser.ts";

const CONSTANTS = new Map<string, Value>([
  ["null", null],
  ["true", true],
  ["false", false],
]);

/** The parameters of a function and its arrow, if one starts here. */
export function lambdaHead(parser: ScalaParser): Parameter[] | undefined {
  const token = parser.peek();
  if (parser.peek(token.closesAfter + 1).key !== "=>" || token.key === "{") return undefined;
  const parameters = token.key === "(" ? parameterList(parser) : [{ pattern: parser.word() }];
  parser.expect("=>");
  return parameters;
}

function blockHead(parser: ScalaParser): Parameter[] | undefined {
  const isTyped = parser.peek(1).key === ":" && parser.peek().type === "word";
  if (!isTyped && !parser.accept("case")) return lambdaHead(parser);
  const names = pattern(parser);
  const type = parser.accept(":") ? typeText(parser, "=>") : undefined;
  parser.expect("=>");
  return [{ pattern: names, type, rest: typeof names !== "string" }];
}

/** Whether the braces here hold a match on values, and not just one `case` that unpacks a tuple. */
function atPatternMatch(parser: ScalaParser): boolean {
  if (!parser.at("{", "case") || parser.peek(2).key === "class") return false;
  for (let ahead = 2; ahead < parser.peek().closesAfter; ahead += parser.peek(ahead).closesAfter + 1) {
    if (parser.peek(ahead).key === "case") return true;
  }
  const inside = Array.from({ length: parser.peek(2).closesAfter }, (_, index) => parser.peek(3 + index));
  if (inside.some(({ type, key }) => type !== "word" && !["(", ",", ")"].includes(key))) return true;
  return !["=>", ":"].includes(parser.peek(parser.peek(2).closesAfter + 3).key);
}

/** The cases of a match. None can be chosen, but their bodies show what type a UDF returns. */
export function cases(parser: ScalaParser): Syntax {
  const span = parser.spanOf(parser.peek());
  const test = unsupported("pattern matching", span);
  const bodies: Syntax[] = [];
  parser.expect("{");
  while (parser.accept("case")) {
    while (!parser.done && !parser.accept("=>")) parser.skip();
    bodies.push({ kind: "block", statements: parser.statements(), scoped: true, span });
  }
  parser.expect("}");
  return bodies.reduceRight<Syntax>(
    (whenFalse, whenTrue) => ({ kind: "conditional", test, whenTrue, whenFalse, span }),
    bodies.at(-1) ?? test,
  );
}

/** A block or, if it opens with parameters, a function. */
export function braces(parser: ScalaParser): Syntax {
  const first = parser.peek();
  if (atPatternMatch(parser)) {
    const body = cases(parser);
    return { kind: "function", name: "case", parameters: [{ pattern: "_" }], body, span: body.span };
  }
  parser.expect("{");
  const parameters = blockHead(parser);
  const statements = parser.statements();
  parser.expect("}");
  const span = parser.spanFrom(first);
  const body: Syntax = { kind: "block", statements, scoped: true, span };
  return parameters ? { kind: "function", name: "This function", parameters, body, span } : body;
}

function argument(parser: ScalaParser): Argument {
  const name = parser.peek().type === "word" && parser.peek(1).key === "=" ? parser.word() : undefined;
  if (name) parser.next();
  const value = parser.expression();
  const spread = parser.accept(":", "_", "*");
  if (parser.accept(":")) typeText(parser);
  return { name, value, spread };
}

function atom(parser: ScalaParser): Syntax {
  parser.accept("new");
  const token = parser.peek();
  const span = parser.spanOf(token);
  if (token.type === "string") return string(parser);
  if (token.type === "number") return number(parser);
  if (token.type === "quoted") return quoted(parser);
  if (token.key === "{") return braces(parser);
  if (parser.accept("(")) {
    const values = parser.listUntil(")", argument).map(({ value }) => value);
    const [only] = values;
    return only && values.length === 1 ? only : tupleOf(values, parser.spanFrom(token));
  }
  if (CONSTANTS.has(token.key)) return constant(CONSTANTS.get(parser.next().key) ?? null, span);
  if (SCALA_KEYWORDS.has(token.key)) throw parser.unexpected("an expression");
  const name = parser.word("an expression");
  if (name !== "_") return { kind: "name", name, span };
  parser.placeholders.push(`_ ${token.start}`);
  return { kind: "name", name: `_ ${token.start}`, span };
}

function applied(parser: ScalaParser, callee: Syntax): Syntax | undefined {
  const hasTypes = continues(parser, "[") && parser.accept("[");
  const types = hasTypes ? parser.listUntil("]", () => typeText(parser, "]")) : [];
  const args = continues(parser, "{")
    ? [{ value: braces(parser) }]
    : continues(parser, "(") && parser.accept("(")
      ? parser.listUntil(")", argument)
      : undefined;
  if (!args) return hasTypes ? callee : undefined;
  // `udf[Result, Parameter](f)` names the result's type first.
  const signature = [...types.slice(1), ...types.slice(0, 1)];
  return callFrom(
    parser,
    callee,
    args.map((each) => ({ ...each, value: typed(each.value, signature) })),
  );
}

/** An atom with its members and calls. A dot carries a chain over a line break, on either side of it. */
export function primary(parser: ScalaParser): Syntax {
  return parser.chain(atom(parser), (target) => {
    if (!parser.accept(".")) return applied(parser, target);
    const span = parser.spanOf(parser.peek());
    const member: Syntax = { kind: "member", target, name: parser.word(), span };
    return applied(parser, member) ?? member;
  });
}
