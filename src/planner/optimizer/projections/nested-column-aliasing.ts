import type { PlanContext } from "../../context.ts";
import { notModelled } from "../../errors.ts";
import { alias } from "../../expressions/build.ts";
import { semanticKey } from "../../expressions/canonical.ts";
import { dataType, fieldOf } from "../../expressions/data-type.ts";
import type { Alias, Expression, NamedExpression } from "../../expressions/expression.ts";
import { toAttribute } from "../../expressions/named.ts";
import { attributeSet, overlaps, references } from "../../expressions/references.ts";
import { expressions } from "../../expressions/tree.ts";
import { project } from "../../logical/build.ts";
import { output } from "../../logical/output.ts";
import type { Aggregate, Expand, Generate, LogicalPlan, Project } from "../../logical/plan.ts";
import { plans } from "../../logical/tree.ts";
import type { DataType } from "../../types/data-type.ts";
import { innerTypes, isNested } from "../../types/type-properties.ts";
import { replaceOutermost } from "../support/aliases.ts";
import { hasAggregate, isCallOf, isExtraction } from "../support/expression-kinds.ts";
import { distinctExpressions, ExpressionSet } from "../support/expression-set.ts";
import { withChild } from "../support/operators.ts";

/** Passes its input's columns on, so a struct can be taken apart below it. */
const PASSES_COLUMNS_ON = new Set<LogicalPlan["kind"]>([
  "GlobalLimit",
  "LocalLimit",
  "Repartition",
  "RepartitionByExpression",
  "RebalancePartitions",
  "Sample",
  "Join",
  "Window",
  "Sort",
  "Generate",
]);

function leafCount(type: DataType): number {
  return isNested(type) ? innerTypes(type).reduce((count, inner) => count + leafCount(inner), 0) : 1;
}

/** The fields that the expressions read, and the columns that they read whole. */
function accesses(node: Expression): Expression[] {
  const isField = node.kind === "GetStructField" && (node.child.kind === "Attribute" || isExtraction(node.child));
  if (node.kind === "Attribute" || (isField && references(node).size === 1 && !hasAggregate(node))) return [node];
  return expressions.children(node).flatMap(accesses);
}

/** For each input column of which only some fields are read, an alias for each of those fields. */
function fieldAliases(read: readonly Expression[], operator: LogicalPlan, context: PlanContext): Map<number, Alias[]> {
  const all = read.flatMap(accesses);
  const whole = attributeSet(all.filter((access) => access.kind === "Attribute"));
  const aliases = new Map<number, Alias[]>();
  for (const column of plans.children(operator).flatMap(output)) {
    if (!isNested(column.type) || whole.has(column.id)) continue;
    const fields = new ExpressionSet(all.filter((access) => references(access).has(column.id)));
    const outermost = [...fields]
      .filter((field) => field.kind === "GetStructField")
      .filter(({ child }) => !expressions.some(child, (part) => fields.has(part)));
    const leaves = outermost.reduce((count, field) => count + leafCount(dataType(field)), 0);
    if (leaves === 0 || leaves >= leafCount(column.type)) continue;
    aliases.set(
      column.id,
      outermost.map((field) => alias(field, `_extract_${field.name ?? fieldOf(field).name}`, context.nextId())),
    );
  }
  return aliases;
}

function refuseFieldsOfGeneratedColumns(plan: Project, generate: Generate): void {
  const generated = attributeSet(generate.generated);
  const read = plan.projectList.flatMap(accesses).filter((access) => overlaps(references(access), generated));
  const [field, ...others] = distinctExpressions(read);
  if (
    field?.kind === "GetStructField" &&
    others.length === 0 &&
    isCallOf(generate.generator, "explode", "posexplode")
  ) {
    throw notModelled("reading a single field of exploded structs", field.span);
  }
}

/** Takes the needed fields out of a struct below an operator, so that the other fields are never read or shuffled. */
export function aliasNestedColumns(plan: Project | Aggregate | Expand, context: PlanContext): LogicalPlan | undefined {
  if (!context.settings.nestedSchemaPruning || !plans.containsExpression(plan, "GetStructField")) return undefined;
  const operator = plan.kind === "Project" ? plan.child : plan;
  const beyond = operator.kind === "Filter" ? operator.child : operator;
  if (plan.kind === "Project" && !PASSES_COLUMNS_ON.has(beyond.kind)) return undefined;
  if (operator.kind === "Filter" && beyond.kind === "Generate") return undefined;
  if (plan.kind === "Project" && operator.kind === "Generate") refuseFieldsOfGeneratedColumns(plan, operator);
  const aliases = fieldAliases([...new Set([plan, operator, beyond])].flatMap(plans.expressionsOf), operator, context);
  if (aliases.size === 0) return undefined;

  const columns = new Map([...aliases.values()].flat().map((named) => [semanticKey(named.child), toAttribute(named)]));
  const useAliases = (expression: Expression): Expression =>
    replaceOutermost(expression, (node) => columns.get(semanticKey(node)));
  const rewritten = plans.mapChildren(plans.mapExpressions(operator, useAliases), (input) =>
    project(
      output(input).flatMap((column): readonly NamedExpression[] => aliases.get(column.id) ?? [column]),
      input,
    ),
  );
  if (plan.kind !== "Project") return rewritten;
  return withChild(
    plans.mapExpressions(plan, useAliases),
    rewritten.kind === "Generate" ? { ...rewritten, unrequired: [] } : rewritten,
  );
}
