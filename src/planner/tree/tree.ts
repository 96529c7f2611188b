import { mapFields, readFields, withFields } from "./fields.ts";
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
  /** `contains`, prepared once for a question that is asked often. */
  containing(...kinds: N["kind"][]): (node: N) => boolean;
  kindsIn(node: N): KindMask;
  maskOf(kinds: readonly N["kind"][]): KindMask;
  kindsRewrittenBy(rewrite: Rewrite<N>): KindMask;
}

/** A node with what a walk needs to know of it, so that a walk follows pointers and looks nothing up. */
interface Outline<N> {
  readonly node: N;
  readonly fields: readonly string[];
  readonly ownKind: KindMask;
  readonly kinds: KindMask;
  readonly children: readonly N[];
  readonly below: readonly Outline<N>[];
}

const NONE: readonly never[] = [];

function rewriteNode<N extends TreeNode>(node: N, rewrite: Rewrite<N>): N {
  const handler = typeof rewrite === "function" ? rewrite : rewrite[node.kind as N["kind"]];
  return (handler as ((node: N) => N | undefined) | undefined)?.(node) ?? node;
}

/** Kinds past the thirtieth share bits with the first ones, so list the rare kinds first. */
export function defineTree<N extends TreeNode>(childFields: FieldTable<N>): Tree<N> {
  const layouts = new Map(
    Object.entries<readonly string[]>(childFields).map(([kind, fields], index) => [
      kind,
      { fields, bit: 1 << (index % MASK_BITS) },
    ]),
  );
  const fieldsOf = (node: N): readonly string[] => layouts.get(node.kind)?.fields ?? NONE;
  const bitOf = (kind: string): KindMask => layouts.get(kind)?.bit ?? 0;
  const mapChildren = <M extends N>(node: M, map: (child: N) => N): M => mapFields(node, fieldsOf(node), map);

  const outline: (node: N) => Outline<N> = memoize((node) => {
    const { fields, bit } = layouts.get(node.kind) ?? { fields: NONE, bit: 0 };
    const children = fields.length > 0 ? readFields<N>(node, fields) : NONE;
    const below = children.length > 0 ? children.map(outline) : NONE;
    let kinds = bit;
    for (const child of below) kinds |= child.kinds;
    return { node, fields, ownKind: bit, kinds, children, below };
  });

  function maskOf(kinds: readonly string[]): KindMask {
    let mask = 0;
    for (const kind of kinds) mask |= bitOf(kind);
    return mask;
  }

  function kindsRewrittenBy(rewrite: Rewrite<N>): KindMask {
    if (typeof rewrite === "function") return EVERY_KIND;
    let mask = 0;
    for (const kind in rewrite) mask |= bitOf(kind);
    return mask;
  }

  function search({ node, ownKind, kinds, below }: Outline<N>, mask: KindMask, test: (node: N) => boolean): boolean {
    if (!(kinds & mask)) return false;
    if (ownKind & mask && test(node)) return true;
    for (const child of below) if (search(child, mask, test)) return true;
    return false;
  }

  function containing(...kinds: string[]): (root: N) => boolean {
    const mask = maskOf(kinds);
    const isWanted = (node: N): boolean => kinds.includes(node.kind);
    return (root) => search(outline(root), mask, isWanted);
  }

  function gather(root: N, kind?: string): N[] {
    const found: N[] = [];
    search(outline(root), kind ? bitOf(kind) : EVERY_KIND, (node) => {
      if (!kind || node.kind === kind) found.push(node);
      return false;
    });
    return found;
  }

  type Walk = (outline: Outline<N>, rewrite: Rewrite<N>, mask: KindMask) => N;

  function walkBelow(
    { node, fields, children, below }: Outline<N>,
    walk: Walk,
    rewrite: Rewrite<N>,
    mask: KindMask,
  ): N {
    let changed: N[] | undefined;
    for (let index = 0; index < below.length; index++) {
      const child = below[index] as Outline<N>;
      const result = child.kinds & mask ? walk(child, rewrite, mask) : child.node;
      if (result === child.node) continue;
      changed ??= children.slice();
      changed[index] = result;
    }
    return changed ? withFields(node, fields, changed) : node;
  }

  const walkDown: Walk = (current, rewrite, mask) => {
    const node = current.ownKind & mask ? rewriteNode(current.node, rewrite) : current.node;
    return walkBelow(node === current.node ? current : outline(node), walkDown, rewrite, mask);
  };

  const walkUp: Walk = (current, rewrite, mask) => {
    const node = walkBelow(current, walkUp, rewrite, mask);
    return current.ownKind & mask ? rewriteNode(node, rewrite) : node;
  };

  return {
    children: (node) => outline(node).children,
    mapChildren,
    kindsIn: (node) => outline(node).kinds,
    maskOf,
    kindsRewrittenBy,
    transformDown: (root, rewrite) => walkDown(outline(root), rewrite, kindsRewrittenBy(rewrite)),
    transformUp: (root, rewrite) => walkUp(outline(root), rewrite, kindsRewrittenBy(rewrite)),
    flatten: (root) => gather(root),
    collect: <K extends N["kind"]>(root: N, kind: K) => gather(root, kind) as OfKind<N, K>[],
    some: (root, test) => search(outline(root), EVERY_KIND, test),
    contains: (root, ...kinds) => (outline(root).kinds & maskOf(kinds)) !== 0 && containing(...kinds)(root),
    containing,
  };
}
