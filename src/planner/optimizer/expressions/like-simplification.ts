import { and, compare, equalTo, literal, not, or } from "../../expressions/build.ts";
import type { Call, Expression, Literal } from "../../expressions/expression.ts";
import { call } from "../../expressions/functions/index.ts";
import { allOf, anyOf } from "../../expressions/predicates.ts";
import { STRING } from "../../types/data-type.ts";
import { outermostFirst } from "../rule.ts";
import { isCallOf, isCheap } from "../support/expression-kinds.ts";
import { integer, stringValue } from "../support/literals.ts";
import { balanced } from "./boolean-simplification.ts";

const text = (value: string): Literal => literal(value, STRING);

function simplerTest(input: Expression, pattern: string | undefined, escapeCharacter = "\\"): Expression | undefined {
  if (pattern === undefined || pattern.includes(escapeCharacter) || pattern.includes("_")) return undefined;
  const [prefix = "", ...rest] = pattern.split(/%+/);
  if (rest.length === 0) return equalTo(input, text(prefix));
  const suffix = rest.pop() ?? "";
  const [middle, ...more] = rest;
  if (middle) return prefix || suffix || more.length > 0 ? undefined : call("contains", input, text(middle));
  const [starts, ends] = [call("startswith", input, text(prefix)), call("endswith", input, text(suffix))];
  if (!prefix || !suffix) return prefix ? starts : suffix ? ends : undefined;
  // Without the length, "a" would match "a%a".
  return and(compare(">=", call("length", input), integer([...prefix, ...suffix].length)), and(starts, ends));
}

function simplifyMany(node: Call, input: Expression, patterns: readonly Expression[]): Expression | undefined {
  const negated = node.fn.name.startsWith("not");
  const tests = patterns.map((pattern) => simplerTest(input, stringValue(pattern)));
  const simple = tests.flatMap((test) => (test ? [negated ? not(test) : test] : []));
  if (simple.length === 0 || !isCheap(input)) return undefined;
  const remaining = patterns.filter((_, index) => !tests[index]);
  const rest = remaining.length > 0 ? [{ ...node, args: [input, ...remaining] }] : [];
  if (node.fn.name.endsWith("all")) return allOf([...simple, ...rest]);
  return anyOf([balanced(simple, or), ...rest]);
}

/** A pattern with only a leading or trailing `%` needs no regular expression, and a scan can test a prefix. */
export const likeSimplification = outermostFirst("LikeSimplification", {
  Call(node) {
    const [input, pattern, escapeCharacter] = node.args;
    if (!input) return undefined;
    if (isCallOf(node, "like")) return simplerTest(input, stringValue(pattern), stringValue(escapeCharacter));
    const hasMany = isCallOf(node, "likeany", "likeall", "notlikeany", "notlikeall");
    return hasMany ? simplifyMany(node, input, node.args.slice(1)) : undefined;
  },
});
