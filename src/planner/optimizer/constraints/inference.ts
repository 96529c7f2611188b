import { isNotNull } from "../../expressions/build.ts";
import { semanticEquals } from "../../expressions/canonical.ts";
import type { Attribute, Expression } from "../../expressions/expression.ts";
import { deterministic, nullIntolerant } from "../../expressions/properties.ts";
import { readsOnly, references } from "../../expressions/references.ts";
import { expressions } from "../../expressions/tree.ts";
import { outputSet } from "../../logical/output.ts";
import type { LogicalPlan } from "../../logical/plan.ts";
import { memoize } from "../../tree/memoize.ts";
import { substitute } from "../support/aliases.ts";
import type { ExpressionSet } from "../support/expression-set.ts";

/** For an equality, the columns that may be replaced and what may replace them. */
function replacementsBy(constraint: Expression): [Attribute, Expression][] {
  if (constraint.kind !== "Comparison" || constraint.operator !== "=") return [];
  const { left, right } = constraint;
  const isColumn = (side: Expression): boolean => (side.kind === "Cast" ? side.child : side).kind === "Attribute";
  const replacements: [Attribute, Expression][] = [];
  if (left.kind === "Attribute" && isColumn(right)) replacements.push([left, right]);
  if (right.kind === "Attribute" && isColumn(left)) replacements.push([right, left]);
  return replacements;
}

/** Whether both only equate the same two operands, in which case one says nothing new about the other. */
function equatesTheSame(equality: Expression, other: Expression): boolean {
  if (other.kind !== "Comparison" || other.operator !== "<=>") return equality === other;
  return semanticEquals(equality, { ...other, operator: "=" });
}

/** What equalities carry over: `a = b` and `a > 5` give `b > 5`. */
export function impliedByEquality(constraints: ExpressionSet): Expression[] {
  const implied: Expression[] = [];
  let readers: Map<number, Expression[]> | undefined;
  for (const equality of constraints) {
    for (const [column, replacement] of replacementsBy(equality)) {
      readers ??= readersByColumn(constraints);
      for (const other of readers.get(column.id) ?? []) {
        if (!equatesTheSame(equality, other)) implied.push(substitute(other, new Map([[column.id, replacement]])));
      }
    }
  }
  return implied;
}

function readersByColumn(constraints: ExpressionSet): Map<number, Expression[]> {
  const readers = new Map<number, Expression[]>();
  for (const constraint of constraints) {
    if (constraint.kind === "IsNotNull") continue;
    for (const id of references(constraint).keys()) {
      if (!readers.get(id)?.push(constraint)) readers.set(id, [constraint]);
    }
  }
  return readers;
}

const notNullTest: (operand: Expression) => Expression = memoize(isNotNull);

const isFieldPath = (expression: Expression): boolean =>
  expression.kind === "Attribute" || (expression.kind === "GetStructField" && isFieldPath(expression.child));

/** The columns and fields that would make the expression null if they were. */
function nullSources(expression: Expression): Expression[] {
  if (isFieldPath(expression)) return [expression];
  return nullIntolerant(expression) ? expressions.children(expression).flatMap(nullSources) : [];
}

const notNullTestsOf = memoize((constraint: Expression) =>
  nullSources(constraint.kind === "IsNotNull" ? constraint.child : constraint).map(notNullTest),
);

/** `a > 5` holds only where `a` is not null. Neither is a column that cannot be. */
export function impliedNotNull(constraints: Iterable<Expression>, columns: readonly Attribute[]): Expression[] {
  const implied: Expression[] = [];
  for (const constraint of constraints) implied.push(...notNullTestsOf(constraint));
  for (const column of columns) if (!column.nullable) implied.push(notNullTest(column));
  return implied;
}

/** Whether a constraint says something about the plan's own columns, and can be tested on them. */
export const isAbout = (plan: LogicalPlan, constraint: Expression): boolean =>
  references(constraint).size > 0 && readsOnly(constraint, outputSet(plan)) && deterministic(constraint);
