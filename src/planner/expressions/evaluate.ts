import { notModelled, PlanError } from "../errors.ts";
import { memoize } from "../tree/memoize.ts";
import { castValue } from "../types/cast.ts";
import { compareValues, valueKey } from "../types/compare.ts";
import type { Row, Value } from "../types/value.ts";
import { arithmetic } from "./arithmetic.ts";
import { dataType, replacementOf } from "./data-type.ts";
import type { Attribute, Call, Comparison, ComparisonOperator, Expression, In, Lambda, With } from "./expression.ts";

export type Compiled = (row: Row) => Value;

interface Scope {
  readonly positions: ReadonlyMap<number, number>;
  /** The current values of lambda parameters and of each With's definitions, by id. */
  readonly variables: Map<number, Value>;
  readonly partition: number;
}

const HOLDS: Record<ComparisonOperator, (order: number) => boolean> = {
  "=": (order) => order === 0,
  "<=>": (order) => order === 0,
  "<": (order) => order < 0,
  "<=": (order) => order <= 0,
  ">": (order) => order > 0,
  ">=": (order) => order >= 0,
};

const unlessNull =
  (child: Compiled, apply: (value: Value, row: Row) => Value): Compiled =>
  (row) => {
    const value = child(row);
    return value === null ? null : apply(value, row);
  };

const unlessEitherNull = (left: Compiled, right: Compiled, apply: (a: Value, b: Value) => Value): Compiled =>
  unlessNull(left, (a, row) => {
    const b = right(row);
    return b === null ? null : apply(a, b);
  });

/** AND is decided by a false operand, and OR by a true one. */
const connective =
  (decisive: boolean, left: Compiled, right: Compiled): Compiled =>
  (row) => {
    const a = left(row);
    if (a === decisive) return decisive;
    const b = right(row);
    return b === decisive || a !== null ? b : null;
  };

function comparison({ operator, left, right }: Comparison, scope: Scope): Compiled {
  const [order, holds] = [compareValues(dataType(left)), HOLDS[operator]];
  const [a, b] = [build(left, scope), build(right, scope)];
  return operator === "<=>"
    ? (row) => order(a(row), b(row)) === 0
    : unlessEitherNull(a, b, (x, y) => holds(order(x, y)));
}

function membership({ child, list }: In, scope: Scope): Compiled {
  if (list.length === 0) return () => false;
  const order = compareValues(dataType(child));
  const candidates = list.map((item) => build(item, scope));
  return unlessNull(build(child, scope), (value, row) => {
    let result: Value = false;
    for (const candidate of candidates) {
      const other = candidate(row);
      if (other === null) result = null;
      else if (order(value, other) === 0) return true;
    }
    return result;
  });
}

/** A higher-order function is given each lambda as a JavaScript function. */
function closure({ body, parameters }: Lambda, scope: Scope): Compiled {
  const result = build(body, scope);
  const bind =
    (row: Row) =>
    (...values: Value[]): Value => {
      for (const [index, { id }] of parameters.entries()) scope.variables.set(id, values[index] ?? null);
      return result(row);
    };
  return bind as unknown as Compiled;
}

function withDefinitions({ id, child, definitions }: With, scope: Scope): Compiled {
  const [result, values] = [build(child, scope), definitions.map((definition) => build(definition, scope))];
  return (row) => {
    scope.variables.set(
      id,
      values.map((value) => value(row)),
    );
    return result(row);
  };
}

const nullOnError =
  (compiled: Compiled): Compiled =>
  (row) => {
    try {
      return compiled(row);
    } catch (error) {
      if (error instanceof PlanError && !["NOT_MODELLED", "LIMIT_EXCEEDED"].includes(error.condition)) return null;
      throw error;
    }
  };

function invocation(call: Call, scope: Scope): Compiled {
  const replacement = replacementOf(call);
  if (replacement) return build(replacement, scope);
  const { fn } = call;
  const apply = (fn.evaluate ?? fn.compile?.(call, scope.partition)) as ((...values: Value[]) => Value) | undefined;
  if (!apply) throw notModelled(`the result of ${fn.label ?? fn.name}()`, call.span);
  const args = call.args.map((arg) => (fn.catchesErrors ? nullOnError(build(arg, scope)) : build(arg, scope)));
  return (row) => {
    const values = args.map((arg) => arg(row));
    return fn.nulls !== "handled" && values.includes(null) ? null : apply(...values);
  };
}

/** Points an error at the innermost expression that has a place in the source. */
function located({ span }: Expression, compiled: Compiled): Compiled {
  if (!span) return compiled;
  return (row) => {
    try {
      return compiled(row);
    } catch (error) {
      throw error instanceof PlanError && !error.span ? new PlanError(error.condition, error.message, span) : error;
    }
  };
}

function build(expression: Expression, scope: Scope): Compiled {
  const of = (child: Expression): Compiled => build(child, scope);
  switch (expression.kind) {
    case "Literal":
      return () => expression.value;
    case "Attribute": {
      const position = scope.positions.get(expression.id);
      if (position === undefined) throw new Error(`The input has no column ${expression.name}#${expression.id}.`);
      return (row) => row[position] as Value;
    }
    case "Alias":
    case "SortOrder":
      return of(expression.child);
    case "And":
    case "Or":
      return connective(expression.kind === "Or", of(expression.left), of(expression.right));
    case "Not":
      return unlessNull(of(expression.child), (value) => !value);
    case "IsNull":
    case "IsNotNull": {
      const [child, wanted] = [of(expression.child), expression.kind === "IsNull"];
      return (row) => (child(row) === null) === wanted;
    }
    case "Comparison":
      return comparison(expression, scope);
    case "Arithmetic": {
      const { operator, left, right, mode } = expression;
      return located(
        expression,
        unlessEitherNull(of(left), of(right), arithmetic(operator, dataType(left), dataType(right), mode)),
      );
    }
    case "In":
      return membership(expression, scope);
    case "InSet": {
      const keys = new Set(expression.values.map(valueKey));
      if (keys.size === 0) return () => false;
      return unlessNull(of(expression.child), (value) => keys.has(valueKey(value)) || (keys.has(null) ? null : false));
    }
    case "CaseWhen": {
      const branches = expression.branches.map(([when, then]) => ({ test: of(when), result: of(then) }));
      const otherwise = expression.otherwise && of(expression.otherwise);
      return (row) => (branches.find(({ test }) => test(row))?.result ?? otherwise)?.(row) ?? null;
    }
    case "If":
      return of({
        kind: "CaseWhen",
        branches: [[expression.condition, expression.whenTrue]],
        otherwise: expression.whenFalse,
      });
    case "Coalesce": {
      const args = expression.args.map(of);
      return (row) => args.reduce<Value>((found, arg) => found ?? arg(row), null);
    }
    case "Cast": {
      const { child, type, mode } = expression;
      const from = dataType(child);
      return located(
        expression,
        unlessNull(of(child), (value) => castValue(value, from, type, mode)),
      );
    }
    case "GetStructField":
      return unlessNull(of(expression.child), (struct) => (struct as Row)[expression.ordinal] ?? null);
    case "Call":
      return located(expression, invocation(expression, scope));
    case "Lambda":
      return closure(expression, scope);
    case "LambdaVariable":
      return () => scope.variables.get(expression.id) ?? null;
    case "With":
      return withDefinitions(expression, scope);
    case "CommonReference":
      return () => (scope.variables.get(expression.withId) as Row)[expression.index] ?? null;
    case "Udf":
      throw notModelled(`the result of the UDF ${expression.name}`, expression.span);
    default:
      throw notModelled(`the value of a ${expression.kind} here`, expression.span);
  }
}

const positionsOf = memoize((input: readonly Attribute[]) => new Map(input.map(({ id }, position) => [id, position])));

/** Makes a function of a row of `input`. Compile anew for each partition: `rand()` and its like keep state. */
export function compile(expression: Expression, input: readonly Attribute[], partition = 0): Compiled {
  return build(expression, { positions: positionsOf(input), variables: new Map(), partition });
}

/** The value of an expression that reads no columns. */
export const evaluate = (expression: Expression): Value =>
  expression.kind === "Literal" ? expression.value : compile(expression, [])([]);
