import { notModelled, PlanError } from "../../../errors.ts";
import type { Branch, Expression } from "../../../expressions/expression.ts";
import { VOID } from "../../../types/data-type.ts";
import { bounded } from "../../limits.ts";
import { booleanLiteral, callNamed, columnNamed, evalMode, ROW_CONSTRUCTOR, stringLiteral } from "../../nodes.ts";
import type { Token } from "../../syntax/scanner.ts";
import { dataType } from "../data-types.ts";
import { identifier, isName, nameList, qualifiedName } from "../names.ts";
import { atSubquery, type Parser } from "../parser.ts";
import { stringValue } from "../strings.ts";
import { functionCall, structField } from "./calls.ts";
import { atInterval, intervalLiteral } from "./intervals.ts";
import { numberLiteral, typedLiteral } from "./literals.ts";

const CALLS_WITHOUT_PARENTHESES = new Set(["CURRENT_DATE", "CURRENT_TIMESTAMP", "CURRENT_USER"]);

function caseExpression(parser: Parser): Expression {
  const first = parser.next();
  const subject = parser.at("WHEN") ? undefined : parser.expression();
  const branches: Branch[] = [];
  do {
    parser.expect("WHEN");
    const right = parser.expression();
    parser.expect("THEN");
    const when: Expression = subject
      ? { kind: "Comparison", operator: "=", left: subject, right, span: right.span }
      : right;
    branches.push([when, parser.expression()]);
  } while (parser.at("WHEN"));
  const otherwise = parser.accept("ELSE") ? parser.expression() : undefined;
  if (!parser.accept("END")) throw parser.unexpected("END, to close the CASE");
  const result: Expression = { kind: "CaseWhen", branches, otherwise, span: parser.spanFrom(first) };
  return subject ? bounded(result) : result;
}

function castExpression(parser: Parser): Expression {
  const first = parser.next();
  parser.expect("(");
  const child = parser.expression();
  parser.expect("AS");
  const type = dataType(parser);
  parser.expect(")");
  const mode = first.key === "TRY_CAST" ? "try" : evalMode(parser.context().settings);
  return { kind: "Cast", child, type, mode, explicit: true, span: parser.spanFrom(first) };
}

function star(parser: Parser, target: readonly string[], first: Token): Expression {
  const excluded = (): ReturnType<typeof columnNamed> => {
    const token = parser.peek();
    return columnNamed(qualifiedName(parser, "a column name"), parser.spanFrom(token));
  };
  const hasExcept = parser.at("EXCEPT", "(") && parser.peek(2).key !== "SELECT" && parser.accept("EXCEPT");
  return {
    kind: "Star",
    target,
    except: hasExcept ? parser.listInParentheses(excluded) : undefined,
    span: parser.spanFrom(first),
  };
}

function lambda(parser: Parser): Expression {
  const first = parser.peek();
  const parameters = parser.at("(") ? nameList(parser) : [identifier(parser)];
  parser.expect("->");
  return { kind: "UnresolvedLambda", parameters, body: parser.expression(), span: parser.spanFrom(first) };
}

function parenthesized(parser: Parser): Expression {
  const first = parser.peek();
  if (atSubquery(parser)) {
    const plan = parser.inParentheses(parser.query);
    return { kind: "UnresolvedSubquery", form: "scalar", plan, values: [], span: parser.spanFrom(first) };
  }
  if (parser.peek(first.closesAfter + 1).key === "->") return lambda(parser);
  const fields = parser.listInParentheses(structField);
  const [only] = fields;
  return only && fields.length === 1 && only.kind !== "UnresolvedAlias"
    ? only
    : callNamed(ROW_CONSTRUCTOR, fields, parser.spanFrom(first));
}

/** A column, a `t.*` or a call. */
function named(parser: Parser): Expression {
  const first = parser.peek();
  const parts = [identifier(parser, "an expression")];
  while (parser.accept(".")) {
    if (parser.accept("*")) return star(parser, parts, first);
    parts.push(identifier(parser, "a column name"));
  }
  if (parser.at("(")) return functionCall(parser, parts.join("."), first);
  const span = parser.spanFrom(first);
  return CALLS_WITHOUT_PARENTHESES.has(first.key) ? callNamed(first.text, [], span) : columnNamed(parts, span);
}

function parameter(parser: Parser): Expression {
  const first = parser.next();
  const name = first.key === ":" ? identifier(parser) : undefined;
  const value = parser.embedding.parameter?.(name);
  if (value) return value;
  throw new PlanError(
    "UNBOUND_SQL_PARAMETER",
    "This parameter has no value. Write the value in its place.",
    parser.spanFrom(first),
  );
}

function atom(parser: Parser): Expression {
  const token = parser.peek();
  const following = parser.peek(1);
  if (token.type === "number" || token.key === "-") return numberLiteral(parser);
  if (token.type === "string") return stringLiteral(stringValue(parser), parser.spanFrom(token));
  switch (token.key) {
    case "(":
      return parenthesized(parser);
    case "*":
      parser.next();
      return star(parser, [], token);
    case "NULL":
      return { kind: "Literal", value: null, type: VOID, span: parser.spanOf(parser.next()) };
    case "TRUE":
    case "FALSE":
      return booleanLiteral(token.key === "TRUE", parser.spanOf(parser.next()));
    case "CASE":
      return caseExpression(parser);
    case "CAST":
    case "TRY_CAST":
      return following.key === "(" ? castExpression(parser) : named(parser);
    case "?":
    case ":":
      return parameter(parser);
    case "/*+":
      throw parser.unexpected("an expression", "A hint stands right after SELECT.");
  }
  if (atInterval(parser)) return intervalLiteral(parser);
  if (token.type === "word" && following.type === "string") return typedLiteral(parser);
  return isName(token) && following.key === "->" ? lambda(parser) : named(parser);
}

/** An atom with what follows it directly: `[0]`, `.field` or `::int`. */
export function primary(parser: Parser): Expression {
  const first = parser.peek();
  return parser.chain(atom(parser), (child): Expression | undefined => {
    const token = parser.peek();
    switch (token.key) {
      case "[": {
        parser.next();
        const key = parser.value();
        parser.expect("]");
        return { kind: "UnresolvedExtract", child, key, span: parser.spanFrom(first) };
      }
      case ".":
        parser.next();
        return {
          kind: "UnresolvedExtract",
          child,
          key: stringLiteral(identifier(parser)),
          span: parser.spanFrom(first),
        };
      case "::": {
        parser.next();
        const mode = evalMode(parser.context().settings);
        return { kind: "Cast", child, type: dataType(parser), mode, explicit: true, span: parser.spanFrom(first) };
      }
      case ":":
        throw notModelled("paths into variant values", parser.spanOf(token));
      case "COLLATE":
        throw notModelled("collations", parser.spanOf(token));
      default:
        return undefined;
    }
  });
}
