import type { Alias, Expression, NamedExpression } from "../../expressions/expression.ts";
import { deterministic } from "../../expressions/properties.ts";
import { expressions } from "../../expressions/tree.ts";
import type { LogicalPlan } from "../../logical/plan.ts";
import { extractFromConstructor } from "../expressions/simplify-extract-value-ops.ts";
import { bottomUp } from "../rule.ts";
import { mergeLists, substitute } from "../support/aliases.ts";
import { isCallOf, isCheap, isExtraction } from "../support/expression-kinds.ts";
import { zip } from "../support/lists.ts";
import { withChild } from "../support/operators.ts";
import { hasCorrelatedScalarSubquery } from "../support/subqueries.ts";

/** How often the consumers read each column. */
function countReads(consumers: readonly Expression[]): Map<number, number> {
  const counts = new Map<number, number>();
  const visit = (node: Expression): void => {
    if (node.kind === "Attribute") counts.set(node.id, (counts.get(node.id) ?? 0) + 1);
    else expressions.children(node).forEach(visit);
  };
  consumers.forEach(visit);
  return counts;
}

/** A struct, array or map that is only taken apart again is never built, so at most one costly read is allowed. */
function isTakenApart({ id, child: collection }: Alias, consumers: readonly Expression[]): boolean {
  if (!isCallOf(collection, "named_struct", "array", "map")) return false;
  const isProducer = (node: Expression | undefined): boolean => node?.kind === "Attribute" && node.id === id;
  const costlyReads = (node: Expression): number => {
    if (isProducer(node)) return 1;
    const children = expressions.children(node);
    if (!isExtraction(node) || !isProducer(children[0]))
      return children.reduce((sum, child) => sum + costlyReads(child), 0);
    const part = extractFromConstructor(substitute(node, new Map([[id, collection]])));
    return part && isCheap(part) ? 0 : 1;
  };
  return consumers.reduce((sum, consumer) => sum + costlyReads(consumer), 0) <= 1;
}

/** The producers that must keep an operator of their own: inlining would repeat their work or their randomness. */
export function producersToKeep(consumers: readonly Expression[], producers: readonly NamedExpression[]): Alias[] {
  const computed = producers
    .filter((named) => named.kind === "Alias")
    .filter(({ child }) => child.kind !== "Attribute");
  if (computed.length === 0) return computed;
  const reads = countReads(consumers);
  return computed.filter((producer) => {
    const count = reads.get(producer.id) ?? 0;
    if (count === 0) return false;
    return !deterministic(producer) || (count > 1 && !isCheap(producer) && !isTakenApart(producer, consumers));
  });
}

export const canCollapse = (consumers: readonly Expression[], producers: readonly NamedExpression[]): boolean =>
  producersToKeep(consumers, producers).length === 0;

function onlyRenames(upper: readonly NamedExpression[], lower: readonly NamedExpression[]): boolean {
  const renames = ([named, source]: [NamedExpression, NamedExpression]): boolean =>
    named.kind === "Attribute"
      ? source.kind === "Attribute" && named.id === source.id
      : named.child.kind === "Attribute" && named.child.name === source.name;
  return upper.length === lower.length && zip(upper, lower).every(renames);
}

/** Folds a renaming into the projection on the far side of operators that look at no column. */
function renameBelow(projectList: readonly NamedExpression[], plan: LogicalPlan): LogicalPlan | undefined {
  if (plan.kind === "GlobalLimit") {
    const renamed = plan.child.kind === "LocalLimit" ? renameBelow(projectList, plan.child) : undefined;
    return renamed && withChild(plan, renamed);
  }
  if (plan.kind !== "LocalLimit" && plan.kind !== "Repartition" && plan.kind !== "Sample") return undefined;
  const { child } = plan;
  if (child.kind !== "Project" || !onlyRenames(projectList, child.projectList)) return undefined;
  return withChild(plan, { ...child, projectList: mergeLists(projectList, child.projectList) });
}

/** Merges a projection into the projection or aggregate below it, by putting each alias's expression in its place. */
export const collapseProject = bottomUp("CollapseProject", {
  Project({ projectList, child, span }) {
    if (child.kind === "Project") {
      if (!canCollapse(projectList, child.projectList)) return undefined;
      return { ...child, projectList: mergeLists(projectList, child.projectList), span: span ?? child.span };
    }
    if (child.kind !== "Aggregate") return renameBelow(projectList, child);
    if (!canCollapse(projectList, child.results) || projectList.some(hasCorrelatedScalarSubquery)) return undefined;
    return { ...child, results: mergeLists(projectList, child.results) };
  },
});
