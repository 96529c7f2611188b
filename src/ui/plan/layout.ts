import { flextree } from "d3-flextree";
import { type Outline, outlineNodes } from "../../insight/outline.ts";
import { memoize } from "../../planner/tree/memoize.ts";

export const CARD_WIDTH = 204;
const TALL = 40;
const SLIM = 24;
const ROW_GAP = 18;
const FRAME_GAP = 7;
const FORK_GAP = 32;
const COLUMN_GAP = 36;
const MARGIN = 22;

/** A node with its place. `x` is the middle of its card and `y` the top. */
export interface Card {
  readonly node: Outline;
  readonly parent: Card | undefined;
  readonly depth: number;
  readonly x: number;
  readonly y: number;
  readonly height: number;
  /** How many nodes are folded away below it. */
  readonly hidden: number;
  /** The size to write on the edge above it. */
  readonly size: string | undefined;
}

export interface Layout {
  /** Parents first. */
  readonly cards: readonly Card[];
  readonly width: number;
  readonly height: number;
}

export const isSlim = (node: Outline): boolean => node.role === "minor" || node.summary === "";

const heightOf = (node: Outline): number => (isSlim(node) ? SLIM : TALL);

const holdsJoin: (node: Outline) => boolean = memoize((node) => node.role === "join" || node.children.some(holdsJoin));

/** Sizes are drawn where they decide something, at a join's inputs, and where they change on the way there. */
function edgeSize(node: Outline, parent: Outline | undefined): string | undefined {
  const matters = parent?.role === "join" || (parent?.size !== node.size && !holdsJoin(node));
  return parent && matters ? node.size : undefined;
}

function gapBelow({ children, pipeline }: Outline): number {
  const framesPart = children.some((child) => child.pipeline !== pipeline);
  return (children.length > 1 ? FORK_GAP : ROW_GAP) + (framesPart ? FRAME_GAP : 0);
}

export function layOut(root: Outline, isFolded: (node: Outline) => boolean): Layout {
  const layout = flextree<Outline>({
    children: (node) => (isFolded(node) ? undefined : [...node.children]),
    nodeSize: ({ data }) => [CARD_WIDTH + COLUMN_GAP, heightOf(data) + gapBelow(data)],
  });
  const tree = layout(layout.hierarchy(root));
  const { left, right, bottom } = tree.extents;
  const inset = MARGIN - COLUMN_GAP / 2;
  const cards: Card[] = [];
  const place = (placed: typeof tree, parent: Card | undefined): void => {
    const { data: node, depth } = placed;
    const hidden = isFolded(node) ? outlineNodes(node).length - 1 : 0;
    const card = {
      node,
      parent,
      depth,
      hidden,
      size: edgeSize(node, parent?.node),
      x: placed.x - left + inset,
      y: placed.y + MARGIN,
      height: heightOf(node),
    };
    cards.push(card);
    for (const child of placed.children ?? []) place(child, card);
  };
  place(tree, undefined);
  return { cards, width: right - left + 2 * inset, height: bottom + MARGIN };
}

/** The line from a card up to its parent, with rounded corners where it has to bend. */
export function edgePath(card: Card, parent: Card): string {
  const [top, bottom] = [parent.y + parent.height, card.y];
  const side = Math.sign(card.x - parent.x);
  if (Math.abs(card.x - parent.x) < 16) return `M${card.x} ${top}V${bottom}`;
  const [turn, radius] = [top + 13, 7];
  const leave = `M${parent.x} ${top}V${turn - radius}q0 ${radius} ${side * radius} ${radius}`;
  return `${leave}H${card.x - side * radius}q${side * radius} 0 ${side * radius} ${radius}V${bottom}`;
}
