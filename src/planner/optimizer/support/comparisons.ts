import { and, isNotNull, isNull, or } from "../../expressions/build.ts";
import type { Comparison, ComparisonOperator, Expression } from "../../expressions/expression.ts";
import { NULL_BOOLEAN } from "./literals.ts";

type OperatorTable = Readonly<Record<ComparisonOperator, ComparisonOperator>>;

const MIRRORED: OperatorTable = { "=": "=", "<=>": "<=>", "<": ">", "<=": ">=", ">": "<", ">=": "<=" };

/** The same test with its operands swapped. */
export const mirrored = (node: Comparison): Comparison => ({
  ...node,
  operator: MIRRORED[node.operator],
  left: node.right,
  right: node.left,
});

/** The operator that holds exactly where this one is false, if there is one. */
export const OPPOSITE: Partial<OperatorTable> = { "<": ">=", "<=": ">", ">": "<=", ">=": "<" };

/** `answer` for every value, and null for null. */
export const unlessNull = (operand: Expression, answer: boolean): Expression =>
  answer ? or(isNotNull(operand), NULL_BOOLEAN) : and(isNull(operand), NULL_BOOLEAN);

export const isEquality = (expression: Expression): expression is Comparison & { readonly operator: "=" | "<=>" } =>
  expression.kind === "Comparison" && (expression.operator === "=" || expression.operator === "<=>");
