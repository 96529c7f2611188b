import type { Span } from "../../../tree/node.ts";

import { constant, type Parameter, type Pattern, type Syntax, unsupported } from "../script/syntax.ts";
import { unknown } from "../script/values.ts";
import { converted, parameterList, pattern, type ScalaParser, typed, typeText } from "./parser.ts";

const declaration = (name: Pattern, value: Syntax, span: Span): Syntax => ({
  kind: "assign",
  pattern: name,
  value,
  declares: true,
  span,
});

/** All of Spark is in scope already, so an underscore imports nothing new. */
function imports(parser: ScalaParser): Syntax[] {
  const span = parser.spanOf(parser.peek());
  const path: string[] = [];
  while (parser.peek(1).key === ".") {
    path.push(parser.word());
    parser.next();
  }
  const selector = (): Syntax[] => {
    const name = parser.accept("*") ? "_" : parser.word();
    const alias = parser.accept("=>") ? parser.word() : name;
    return alias === "_" ? [] : [declaration(alias, { kind: "import", path: [...path, name], span }, span)];
  };
  return parser.accept("{") ? parser.listUntil("}", selector).flat() : selector();
}

function valueDefinition(parser: ScalaParser): Syntax {
  const span = parser.spanOf(parser.peek());
  // `val Array(a, b) = …` unpacks as a tuple does.
  if (parser.peek().type === "word" && parser.peek(1).key === "(") parser.next();
  const names = pattern(parser);
  const type = parser.accept(":") ? typeText(parser) : undefined;
  parser.expect("=");
  const value = parser.expression();
  const signature = type?.includes("=>") ? type.replace(/[()\s]/g, "").split(/,|=>/) : undefined;
  return declaration(names, signature ? typed(value, signature) : converted(value, type), span);
}

/** A body that first converts its arguments to their declared types. */
function withConversions(parameters: readonly Parameter[], body: Syntax): Syntax {
  const { span } = body;
  const conversions = parameters.map(({ pattern: name, type }) =>
    declaration(name, converted({ kind: "name", name: String(name), span }, type), span),
  );
  return { kind: "block", statements: [...conversions, body], scoped: false, span };
}

function methodDefinition(parser: ScalaParser): Syntax {
  const span = parser.spanOf(parser.peek());
  const name = parser.word();
  if (parser.at("[")) parser.skip();
  const lists: Parameter[][] = [];
  while (parser.at("(")) {
    if (parser.at("(", "implicit")) parser.skip();
    else lists.push(parameterList(parser));
  }
  const returns = parser.accept(":") ? typeText(parser) : undefined;
  if (!parser.at("{")) parser.expect("=");
  const value = lists.reduceRight<Syntax>(
    (body, parameters) => ({
      kind: "function",
      name,
      parameters,
      body: withConversions(parameters, body),
      returns,
      span,
    }),
    parser.expression(),
  );
  return declaration(name, value, span);
}

/** A case class is a function that makes a tuple with named fields. */
function caseClass(parser: ScalaParser): Syntax {
  const span = parser.spanOf(parser.peek());
  const name = parser.word();
  const parameters = parameterList(parser);
  while (!parser.peek().startsLine && !parser.at(";")) parser.skip();
  const items = parameters.map(({ pattern: field, type }) => ({
    name: String(field),
    value: converted({ kind: "name", name: String(field), span }, type),
  }));
  return declaration(
    name,
    { kind: "function", name, parameters, body: { kind: "list", items, tuple: true, span }, span },
    span,
  );
}

/** An application's object stands for its body, followed by the body of its `main`. */
function objectDefinition(parser: ScalaParser): Syntax[] {
  const span = parser.spanOf(parser.peek());
  const name = parser.word();
  while (!parser.done && !parser.at("{")) parser.skip();
  parser.expect("{");
  const body = parser.statements();
  parser.expect("}");
  const main = body.flatMap((each) =>
    each.kind === "assign" && each.pattern === "main" && each.value.kind === "function" ? [each.value.body] : [],
  );
  const itself = declaration(name, constant(unknown("members of objects"), span), span);
  const args = declaration("args", constant(unknown("command-line arguments"), span), span);
  return [itself, args, ...body, ...main];
}

function statement(parser: ScalaParser): Syntax[] {
  while (parser.acceptAny("implicit", "lazy", "private", "final", "override"));
  const first = parser.peek();
  if (parser.accept("import")) return parser.list(imports).flat();
  if (parser.acceptAny("val", "var")) return [valueDefinition(parser)];
  if (parser.accept("def")) return [methodDefinition(parser)];
  if (parser.accept("case", "class")) return [caseClass(parser)];
  if (parser.accept("object")) return objectDefinition(parser);
  if (!parser.acceptAny("package", "class", "trait")) return [parser.expression()];
  while (!parser.peek().startsLine) parser.skip();
  return first.key === "package" ? [] : [unsupported("classes", parser.spanOf(first))];
}

export function statements(parser: ScalaParser): Syntax[] {
  const all: Syntax[][] = [];
  while (!parser.done && !parser.at("}") && (!parser.at("case") || parser.at("case", "class"))) {
    if (parser.accept(";")) continue;
    all.push(statement(parser));
    if (!parser.peek().startsLine && ![";", "}", "case"].includes(parser.peek().key))
      throw parser.unexpected("the end of the statement");
  }
  return all.flat();
}
