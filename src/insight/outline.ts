import type { Span } from "../planner/tree/node.ts";
import { type Role, readLine } from "./operator-line.ts";

export type Change = "added" | "changed" | "removed";

/** A plan as plain data, with all that drawing it needs. It may come from the planner or from pasted text. */
export interface Outline {
  /** Unique in its plan: the index of the node's line in Spark's text. */
  readonly id: number;
  /** Spark's line for the node, without the tree's branches. */
  readonly line: string;
  readonly name: string;
  /** The gist of the line, short enough to draw. */
  readonly summary: string;
  readonly role: Role;
  /** The n of `*(n)`. */
  readonly pipeline?: number | undefined;
  /** The estimated size of the node's output, as Spark prints it. */
  readonly size?: string | undefined;
  /** What came out of the node when the plan ran, such as `12 rows`. */
  readonly flow?: string | undefined;
  readonly span?: Span | undefined;
  /** The root of a subquery or cached plan, which its parent holds rather than reads. */
  readonly inner?: boolean | undefined;
  readonly change?: Change | undefined;
  readonly children: readonly Outline[];
}

/** One plan in both of its forms. */
export interface Drawing {
  readonly text: string;
  readonly outline: Outline;
}

export function outlineNode(id: number, line: string, children: readonly Outline[]): Outline {
  return { id, line, ...readLine(line), children };
}

/** Every node, parents first. */
export function outlineNodes(root: Outline): Outline[] {
  const nodes: Outline[] = [];
  const visit = (node: Outline): void => {
    nodes.push(node);
    node.children.forEach(visit);
  };
  visit(root);
  return nodes;
}

/** The node that a place in the source gave rise to: the one with the narrowest span around it. */
export function nodeAtOffset(root: Outline, offset: number): Outline | undefined {
  let found: Outline | undefined;
  let narrowest = Number.POSITIVE_INFINITY;
  for (const node of outlineNodes(root)) {
    const { start, end } = node.span ?? { start: 0, end: 0 };
    if (start > offset || offset >= end || end - start > narrowest) continue;
    found = node;
    narrowest = end - start;
  }
  return found;
}

export function changesByLine(root: Outline): Map<number, Change> {
  return new Map(outlineNodes(root).flatMap(({ id, change }) => (change ? [[id, change]] : [])));
}
