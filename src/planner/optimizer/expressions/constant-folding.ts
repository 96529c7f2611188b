import { literal } from "../../expressions/build.ts";
import { dataType } from "../../expressions/data-type.ts";
import { evaluate } from "../../expressions/evaluate.ts";
import type { Expression, Literal } from "../../expressions/expression.ts";
import { foldable } from "../../expressions/properties.ts";
import { expressions } from "../../expressions/tree.ts";
import { expressionRule } from "../rule.ts";
import { isCallOf, isConditional } from "../support/expression-kinds.ts";
import { integer, nullLike, unlessItFails } from "../support/literals.ts";
import { hasAtMostRows } from "../support/operators.ts";
import type { SymptomTests } from "../symptoms.ts";

const isHarmless = (node: Expression): boolean => node.kind === "Attribute" || node.kind === "Literal";

function fold(node: Expression, inBranch: boolean): Expression {
  if (node.kind === "Literal" || node.kind === "Attribute") return node;
  if (foldable(node)) {
    const compute = (): Literal => ({ ...literal(evaluate(node), dataType(node)), span: node.span });
    // An error in a branch is raised only if a row takes that branch.
    return inBranch ? (unlessItFails(compute) ?? node) : compute();
  }
  if (isCallOf(node, "size")) {
    const [collection] = node.args;
    if (isCallOf(collection, "array") && collection.args.every(isHarmless)) return integer(collection.args.length);
  }
  if (node.kind === "ScalarSubquery") {
    if (node.mayHaveCountBug) return node;
    if (hasAtMostRows(node.plan, 0)) return nullLike(node);
  }
  const branches = inBranch || isConditional(node);
  return expressions.mapChildren(node, (child) => fold(child, branches));
}

const FOLDS: SymptomTests = {
  And: foldable,
  Or: foldable,
  Not: foldable,
  Comparison: foldable,
  Arithmetic: foldable,
  IsNull: foldable,
  IsNotNull: foldable,
  In: foldable,
  InSet: foldable,
  CaseWhen: foldable,
  If: foldable,
  Coalesce: foldable,
  Cast: foldable,
  GetStructField: foldable,
  Call: (node) => foldable(node) || isCallOf(node, "size"),
  ScalarSubquery: ({ plan }) => hasAtMostRows(plan, 0),
};

/** Computes now whatever reads no column, instead of once for each row. */
export const constantFolding = expressionRule("ConstantFolding", FOLDS, (expression) => fold(expression, false));
