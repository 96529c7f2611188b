import { PlanError } from "../../../errors.ts";
import type { Expression } from "../../../expressions/expression.ts";
import { bounded } from "../../limits.ts";
import { booleanLiteral, callNamed, negated, rowValues, stringLiteral } from "../../nodes.ts";
import type { Token } from "../../syntax/scanner.ts";
import { atQuery, atSubquery, type Parser } from "../parser.ts";
import { stringValue } from "../strings.ts";

const PREDICATE_WORDS = new Set(["BETWEEN", "IN", "LIKE", "ILIKE", "RLIKE", "REGEXP"]);

function isTest(parser: Parser, child: Expression, first: Token): Expression {
  const not = parser.accept("NOT");
  const word = parser.expectAny("NULL", "TRUE", "FALSE", "UNKNOWN", "DISTINCT");
  if (word === "NULL" || word === "UNKNOWN")
    return { kind: not ? "IsNotNull" : "IsNull", child, span: parser.spanFrom(first) };
  if (word === "DISTINCT") parser.expect("FROM");
  const right = word === "DISTINCT" ? parser.value() : booleanLiteral(word === "TRUE");
  const same: Expression = { kind: "Comparison", operator: "<=>", left: child, right, span: parser.spanFrom(first) };
  return not === (word === "DISTINCT") ? same : negated(same, same.span);
}

function inTest(parser: Parser, child: Expression, first: Token): Expression {
  if (!atSubquery(parser)) {
    return { kind: "In", child, list: parser.listInParentheses(parser.expression), span: parser.spanFrom(first) };
  }
  const values = rowValues(child);
  const plan = parser.inParentheses(parser.query);
  return { kind: "UnresolvedSubquery", form: "in", plan, values, span: parser.spanFrom(first) };
}

/** `LIKE ANY (…)` and `LIKE ALL (…)`, where NOT applies to each pattern. */
function quantifiedLike(parser: Parser, name: string, child: Expression, not: boolean, first: Token): Expression {
  const all = parser.next().key === "ALL";
  const patterns = parser.listInParentheses(parser.expression);
  const span = parser.spanFrom(first);
  const texts = patterns.flatMap((pattern) =>
    pattern.kind === "Literal" && typeof pattern.value === "string" ? [pattern.value] : [],
  );
  if (texts.length === patterns.length) {
    const subject = name === "ilike" ? callNamed("lower", [child], span) : child;
    const literals = texts.map((text) => stringLiteral(name === "ilike" ? text.toLowerCase() : text, span));
    return callNamed(`${not ? "not" : ""}like${all ? "all" : "any"}`, [subject, ...literals], span);
  }
  return patterns
    .map((pattern): Expression => callNamed(name, [child, pattern], span))
    .map((test) => (not ? negated(test, span) : test))
    .reduce((left, right) => bounded({ kind: all ? "And" : "Or", left, right, span }));
}

function escapeCharacter(parser: Parser): Expression[] {
  if (!parser.accept("ESCAPE")) return [];
  const token = parser.peek();
  const character = stringValue(parser);
  if (character.length !== 1)
    throw new PlanError("INVALID_ESC", "ESCAPE takes exactly one character.", parser.spanOf(token));
  return [stringLiteral(character, parser.spanOf(token))];
}

function test(parser: Parser, word: string, child: Expression, first: Token): Expression {
  if (word === "IN") return inTest(parser, child, first);
  const operand = parser.value();
  if (word === "BETWEEN") {
    parser.expect("AND");
    return callNamed("between", [child, operand, parser.value()], parser.spanFrom(first));
  }
  const name = word === "REGEXP" ? "rlike" : word.toLowerCase();
  return callNamed(name, [child, operand, ...escapeCharacter(parser)], parser.spanFrom(first));
}

function predicate(parser: Parser): Expression {
  const first = parser.peek();
  if (parser.acceptAny("NOT", "!")) return negated(parser.nested(predicate), parser.spanFrom(first));
  if (parser.at("EXISTS", "(") && atQuery(parser, 2)) {
    parser.next();
    const plan = parser.inParentheses(parser.query);
    return { kind: "UnresolvedSubquery", form: "exists", plan, values: [], span: parser.spanFrom(first) };
  }
  const child = parser.value();
  if (parser.accept("IS")) return isTest(parser, child, first);
  const not = PREDICATE_WORDS.has(parser.peek(1).key) && parser.accept("NOT");
  if (!PREDICATE_WORDS.has(parser.peek().key)) return child;
  const word = parser.next().key;
  if (["LIKE", "ILIKE"].includes(word) && ["ANY", "SOME", "ALL"].some((quantifier) => parser.at(quantifier, "("))) {
    return quantifiedLike(parser, word.toLowerCase(), child, not, first);
  }
  const result = test(parser, word, child, first);
  return not ? negated(result, result.span) : result;
}

/** Spark halves a chain of ANDs or ORs again and again, which keeps a long one shallow and shows in its plans. */
function balanced(kind: "And" | "Or", operands: readonly Expression[]): Expression {
  const [only] = operands;
  if (only && operands.length === 1) return only;
  const middle = Math.ceil(operands.length / 2);
  const left = balanced(kind, operands.slice(0, middle));
  const right = balanced(kind, operands.slice(middle));
  return { kind, left, right, span: left.span && right.span && { start: left.span.start, end: right.span.end } };
}

function conjunction(parser: Parser): Expression {
  const operands = [predicate(parser)];
  while (parser.accept("AND")) operands.push(predicate(parser));
  return balanced("And", operands);
}

export function expression(parser: Parser): Expression {
  const operands = [conjunction(parser)];
  while (parser.accept("OR")) operands.push(conjunction(parser));
  return balanced("Or", operands);
}
