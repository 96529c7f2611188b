import { continues } from "../script/parser.ts";
import { callOf, constant, operation, patternOf, type Syntax, tupleOf, unsupported } from "../script/syntax.ts";
import type { PythonParser } from "./primaries.ts";

export const atStatementEnd = (parser: PythonParser): boolean => parser.peek().startsLine || parser.at(";");

/** `a` or, without parentheses, the tuple `a, b`. */
export function expressionList(parser: PythonParser): Syntax {
  const first = parser.peek();
  const head = parser.expression();
  if (!continues(parser, ",")) return head;
  const items = [head];
  while (parser.accept(",") && !atStatementEnd(parser)) items.push(parser.expression());
  return tupleOf(items, parser.spanFrom(first));
}

function dottedName(parser: PythonParser): string[] {
  const path = [parser.word("a module")];
  while (parser.accept(".")) path.push(parser.word());
  return path;
}

function importStatement(parser: PythonParser): Syntax {
  const first = parser.peek();
  const module = parser.accept("from") ? dottedName(parser) : [];
  parser.expect("import");
  const binding = (): Syntax => {
    const token = parser.peek();
    const name = dottedName(parser);
    const alias = parser.accept("as") ? parser.word() : undefined;
    const span = parser.spanFrom(token);
    const path = [...module, ...(alias ? name : name.slice(0, 1))];
    return {
      kind: "assign",
      pattern: alias ?? token.text,
      value: { kind: "import", path, span },
      declares: true,
      span,
    };
  };
  // All of Spark is in scope already, so a star imports nothing new.
  const statements = parser.accept("*")
    ? []
    : parser.accept("(")
      ? parser.listUntil(")", binding)
      : parser.list(binding);
  return { kind: "block", statements, scoped: false, span: parser.spanFrom(first) };
}

function assignment(target: Syntax, value: Syntax): Syntax {
  const { span } = target;
  const pattern = patternOf(target);
  if (pattern !== undefined) return { kind: "assign", pattern, value, declares: true, span };
  const [container, key] = target.kind === "operation" && target.operator === "[]" ? target.operands : [];
  if (!container || !key) return unsupported("assignments to attributes", span);
  return callOf({ kind: "member", target: container, name: "__setitem__", span }, [key, value], span);
}

function expressionStatement(parser: PythonParser): Syntax {
  const target = expressionList(parser);
  if (continues(parser, ":") && parser.accept(":")) parser.expression();
  if (parser.accept("=")) return assignment(target, parser.nested(expressionStatement));
  const { key, startsLine } = parser.peek();
  if (startsLine || !key.endsWith("=")) return target;
  parser.next();
  return assignment(target, operation(key.slice(0, -1), [target, expressionList(parser)], target.span));
}

export function simpleStatement(parser: PythonParser): Syntax {
  const token = parser.peek();
  const span = parser.spanOf(token);
  if (parser.at("import") || parser.at("from")) return importStatement(parser);
  const to = parser.acceptAny("return", "break", "continue");
  if (to) return { kind: "jump", to, value: atStatementEnd(parser) ? undefined : expressionList(parser), span };
  const keyword = parser.acceptAny("pass", "assert", "del", "raise", "global", "nonlocal", "yield");
  if (!keyword) return expressionStatement(parser);
  while (!atStatementEnd(parser)) parser.skip();
  return ["pass", "assert", "del"].includes(keyword)
    ? constant(null, span)
    : unsupported(`Python's ${keyword} statement`, span);
}
