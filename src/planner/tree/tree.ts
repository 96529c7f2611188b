import { mapFields, readFields } from "./fields.ts";
import { memoize } from "./memoize.ts";
import type { FieldTable, OfKind, Rewrite, TreeNode } from "./node.ts";

/** A set of kinds as bits. Kinds may share a bit, so it proves absence and only suggests presence. */
export type KindMask = number;

const MASK_BITS = 30;
const EVERY_KIND: KindMask = 2 ** MASK_BITS - 1;

/** The walks over one family of nodes. Each returns the same object for a subtree that did not change. */
export interface Tree<N extends TreeNode> {
  children(node: N): readonly N[];
  mapChildren<M extends N>(node: M, map: (child: N) => N): M;
  /** Rewrites a node, then the children of the result. */
  transformDown(node: N, rewrite: Rewrite<N>): N;
  /** Rewrites the children, then the node. */
  transformUp(node: N, rewrite: Rewrite<N>): N;
  /** Every node, parents first. */
  flatten(node: N): N[];
  /** Every node of one kind, parents first. */
  collect<K extends N["kind"]>(node: N, kind: K): OfKind<N, K>[];
  some(node: N, test: (node: N) => boolean): boolean;
  contains(node: N, ...kinds: N["kind"][]): boolean;
  kindsIn(node: N): KindMask;
  maskOf(kinds: readonly N["kind"][]): KindMask;
  kindsRewrittenBy(rewrite: Rewrite<N>): KindMask;
}

/** Applies a rewrite to one node. */
export function rewriteNode<N extends TreeNode>(node: N, rewrite: Rewrite<N>): N {
  const handler = typeof rewrite === "function" ? rewrite : rewrite[node.kind as N["kind"]];
  return (handler as ((node: N) => N | undefined) | undefined)?.(node) ?? node;
}

/** Kinds past the thirtieth share bits with the first ones, so list the rare kinds first. */
export function defineTree<N extends TreeNode>(childFields: FieldTable<N>): Tree<N> {
  const fieldsOf = (node: N): readonly string[] => childFields[node.kind as N["kind"]];
  const bits = new Map(Object.keys(childFields).map((kind, index) => [kind, 1 << (index % MASK_BITS)]));
  const maskOf = (kinds: readonly string[]): KindMask => kinds.reduce((mask, kind) => mask | (bits.get(kind) ?? 0), 0);

  const children = (node: N): readonly N[] => readFields(node, fieldsOf(node));
  const mapChildren = <M extends N>(node: M, map: (child: N) => N): M => mapFields(node, fieldsOf(node), map);
  const kindsIn: (node: N) => KindMask = memoize((node) =>
    children(node).reduce((mask, child) => mask | kindsIn(child), bits.get(node.kind) ?? 0),
  );
  const kindsRewrittenBy = (rewrite: Rewrite<N>): KindMask =>
    typeof rewrite === "function" ? EVERY_KIND : maskOf(Object.keys(rewrite));

  function search(node: N, mask: KindMask, test: (node: N) => boolean): boolean {
    if (mask !== EVERY_KIND && !(kindsIn(node) & mask)) return false;
    return test(node) || children(node).some((child) => search(child, mask, test));
  }

  function gather(root: N, kind?: string): N[] {
    const found: N[] = [];
    search(root, kind ? maskOf([kind]) : EVERY_KIND, (node) => {
      if (!kind || node.kind === kind) found.push(node);
      return false;
    });
    return found;
  }

  function transform(root: N, rewrite: Rewrite<N>, step: (node: N, visit: (node: N) => N) => N): N {
    const mask = kindsRewrittenBy(rewrite);
    const visit = (node: N): N => (mask === EVERY_KIND || kindsIn(node) & mask ? step(node, visit) : node);
    return visit(root);
  }

  return {
    children,
    mapChildren,
    kindsIn,
    maskOf,
    kindsRewrittenBy,
    transformDown: (root, rewrite) =>
      transform(root, rewrite, (node, visit) => mapChildren(rewriteNode(node, rewrite), visit)),
    transformUp: (root, rewrite) =>
      transform(root, rewrite, (node, visit) => rewriteNode(mapChildren(node, visit), rewrite)),
    flatten: (root) => gather(root),
    collect: <K extends N["kind"]>(root: N, kind: K) => gather(root, kind) as OfKind<N, K>[],
    some: (root, test) => search(root, EVERY_KIND, test),
    contains: (root, ...kinds) => search(root, maskOf(kinds), (node) => kinds.includes(node.kind)),
  };
}
