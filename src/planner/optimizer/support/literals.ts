import { PlanError } from "../../errors.ts";
import { literal } from "../../expressions/build.ts";
import { dataType } from "../../expressions/data-type.ts";
import type { Expression, Literal } from "../../expressions/expression.ts";
import { BOOLEAN, INT } from "../../types/data-type.ts";

export const isTrue = (expression: Expression | undefined): boolean =>
  expression?.kind === "Literal" && expression.value === true;

export const isFalse = (expression: Expression | undefined): boolean =>
  expression?.kind === "Literal" && expression.value === false;

export const isNullLiteral = (expression: Expression | undefined): boolean =>
  expression?.kind === "Literal" && expression.value === null;

export const NULL_BOOLEAN: Literal = literal(null, BOOLEAN);

export const nullLike = (expression: Expression): Literal => literal(null, dataType(expression));

export const integer = (value: number): Literal => literal(value, INT);

/** The value of an int literal. */
export const integerValue = (expression: Expression): number | undefined =>
  expression.kind === "Literal" && expression.type.kind === "int" && typeof expression.value === "number"
    ? expression.value
    : undefined;

export const stringValue = (expression: Expression | undefined): string | undefined =>
  expression?.kind === "Literal" && typeof expression.value === "string" ? expression.value : undefined;

/** Runs a computation that may fail as Spark's would, and gives undefined if it does. A refusal still goes through. */
export function unlessItFails<T>(compute: () => T): T | undefined {
  try {
    return compute();
  } catch (error) {
    if (error instanceof PlanError && error.condition !== "NOT_MODELLED") return undefined;
    throw error;
  }
}
