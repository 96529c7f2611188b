import { callOf, constant, type Syntax, unsupported } from "../script/syntax.ts";
import { parameters } from "./expressions.ts";
import { type PythonParser, target } from "./primaries.ts";
import { atStatementEnd, expressionList, simpleStatement } from "./simple-statements.ts";

export function indentation(parser: PythonParser): number {
  if (parser.done) return -1;
  const { start } = parser.peek();
  return parser.source.slice(parser.source.lastIndexOf("\n", start) + 1, start).replace("\ufeff", "").length;
}

function line(parser: PythonParser): Syntax[] {
  const statements = [simpleStatement(parser)];
  while (parser.accept(";") && !atStatementEnd(parser)) statements.push(simpleStatement(parser));
  if (!parser.peek().startsLine) throw parser.unexpected("the end of the line");
  return statements;
}

/** The statements that line up with the next one. */
export function block(parser: PythonParser): Syntax {
  const first = parser.peek();
  const indent = indentation(parser);
  const statements: Syntax[][] = [];
  while (!parser.done && indentation(parser) >= indent) {
    if (indentation(parser) > indent && !parser.at("."))
      throw parser.unexpected("a line that is indented like the one before");
    statements.push(statement(parser, indent));
  }
  return { kind: "block", statements: statements.flat(), scoped: false, span: parser.spanFrom(first) };
}

/** From the colon to the end of the body that it opens. */
function suite(parser: PythonParser, indent: number): Syntax {
  const colon = parser.peek();
  parser.expect(":");
  if (!parser.peek().startsLine)
    return { kind: "block", statements: line(parser), scoped: false, span: parser.spanFrom(colon) };
  if (indentation(parser) <= indent) throw parser.unexpected("an indented line");
  return parser.nested(block);
}

function ifStatement(parser: PythonParser, indent: number): Syntax {
  const span = parser.spanOf(parser.next());
  const test = parser.expression();
  const whenTrue = suite(parser, indent);
  const aligned = indentation(parser) === indent;
  const whenFalse =
    aligned && parser.at("elif")
      ? parser.nested(() => ifStatement(parser, indent))
      : aligned && parser.accept("else")
        ? suite(parser, indent)
        : undefined;
  return { kind: "conditional", test, whenTrue, whenFalse, span };
}

function forStatement(parser: PythonParser, indent: number): Syntax {
  const span = parser.spanOf(parser.next());
  const pattern = target(parser);
  parser.expect("in");
  return { kind: "loop", pattern, source: expressionList(parser), body: suite(parser, indent), span };
}

function definition(parser: PythonParser, indent: number): Syntax {
  const decorators: Syntax[] = [];
  while (parser.accept("@")) decorators.push(parser.expression());
  if (parser.at("class")) return otherCompound(parser, indent);
  parser.expect("def");
  const span = parser.spanOf(parser.peek());
  const name = parser.word();
  parser.expect("(");
  const declared = parameters(parser, ")");
  const annotation = parser.accept("->") ? parser.peek() : undefined;
  if (annotation) parser.expression();
  const returns = annotation && parser.source.slice(annotation.start, parser.peek(-1).end);
  const body: Syntax = {
    kind: "block",
    statements: [suite(parser, indent), constant(null, span)],
    scoped: false,
    span,
  };
  const plain: Syntax = { kind: "function", name, parameters: declared, body, returns, span };
  const value = decorators.reduceRight<Syntax>((inner, decorator) => callOf(decorator, [inner], decorator.span), plain);
  return { kind: "assign", pattern: name, value, declares: true, span };
}

/** These only have to parse, for the sake of UDFs that hold them. */
function otherCompound(parser: PythonParser, indent: number): Syntax {
  const keyword = parser.next();
  while (!parser.at(":") && !parser.peek().startsLine) parser.skip();
  suite(parser, indent);
  return unsupported(`Python's ${keyword.text} statement`, parser.spanOf(keyword));
}

function statement(parser: PythonParser, indent: number): Syntax[] {
  const { key } = parser.peek();
  if (key === "if") return [ifStatement(parser, indent)];
  if (key === "for") return [forStatement(parser, indent)];
  if (key === "def" || key === "@") return [definition(parser, indent)];
  return ["while", "with", "try", "except", "finally", "else", "class"].includes(key)
    ? [otherCompound(parser, indent)]
    : line(parser);
}
