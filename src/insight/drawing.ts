import { logicalTextTree } from "../planner/explain/logical-text.ts";
import { physicalTextTree } from "../planner/explain/physical-text.ts";
import { type TextTree, treeText } from "../planner/explain/tree-text.ts";
import { conjuncts } from "../planner/expressions/predicates.ts";
import { printExpression } from "../planner/expressions/print.ts";
import type { LogicalPlan, PhysicalPlan, QueryExecution } from "../planner/index.ts";
import { formatBytes } from "../planner/statistics/format.ts";
import { statistics } from "../planner/statistics/statistics.ts";
import { withoutIds } from "./operator-line.ts";
import { type Drawing, type Outline, outlineNode } from "./outline.ts";
import type { Phase } from "./phases.ts";

export type AnyPlan = LogicalPlan | PhysicalPlan;

export function phaseTree(execution: QueryExecution, phase: Phase): TextTree {
  if (phase === "physical") return physicalTextTree(execution.executedPlan);
  return phase === "sparkPlan" ? physicalTextTree(execution.sparkPlan) : logicalTextTree(execution[phase]);
}

/** The logical node whose estimate is a node's size. Only the optimized plan and what follows it have estimates. */
function sizedNode(node: AnyPlan, phase: Phase): LogicalPlan | undefined {
  if ("logical" in node) return node.logical;
  return phase === "optimized" && !("child" in node && "planId" in node) ? (node as LogicalPlan) : undefined;
}

/** The inferred null checks come last, so that the part of a condition that fits is the part that was written. */
function conditionGist(node: AnyPlan): string | undefined {
  if (node.kind !== "Filter") return undefined;
  return conjuncts(node.condition)
    .toSorted((a, b) => Number(a.kind === "IsNotNull") - Number(b.kind === "IsNotNull"))
    .slice(0, 4)
    .map((part) => withoutIds(printExpression(part)).replace(/^\((.*)\)$/s, "$1"))
    .join(", ");
}

/** Walks a plan in the order of its text, and tells `build` the index of each node's line. */
function foldLines<Result>(root: TextTree, build: (tree: TextTree, id: number, below: Result[]) => Result): Result {
  let nextLine = 0;
  const visit = (tree: TextTree): Result => {
    const id = nextLine;
    nextLine += tree.line.split("\n").length;
    return build(tree, id, [...(tree.inner ?? []), ...tree.children].map(visit));
  };
  return visit(root);
}

/** The plan's nodes, by the ids that its outline gives them, in the order of its text. */
export function nodesById(root: TextTree): Map<number, AnyPlan> {
  const entries: [number, AnyPlan][] = [];
  foldLines(root, ({ node }, id) => node && entries.push([id, node]));
  return new Map(entries.sort(([a], [b]) => a - b));
}

export function draw(root: TextTree, phase: Phase): Drawing {
  const outline = foldLines<Outline>(root, ({ line, node, inner = [] }, id, below) => {
    const children = below.map((child, index) => (index < inner.length ? { ...child, inner: true } : child));
    const plain = outlineNode(id, line, children);
    if (!node) return plain;
    const sized = sizedNode(node, phase);
    return {
      ...plain,
      summary: conditionGist(node) ?? plain.summary,
      span: node.span ?? sized?.span,
      // What a preparation rule added moves or sorts rows, and leaves their size as it was.
      size: sized ? formatBytes(statistics(sized).sizeInBytes) : children[inner.length]?.size,
    };
  });
  return { text: treeText(root), outline };
}
