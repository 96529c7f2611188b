import { diffArrays } from "diff";
import { withoutIds } from "./operator-line.ts";
import { type Change, type Drawing, type Outline, outlineNodes } from "./outline.ts";

/** Two plans, with `change` set on the nodes in which they differ. */
export interface Difference {
  readonly before: Drawing;
  readonly after: Drawing;
}

/** One more operator low in a plan renumbers every pipeline above it, which is no more a change than a new id. */
const essence = ({ line }: Outline): string => withoutIds(line).replace(/^\*\(\d+\) /, "");

type Pair = readonly [before: readonly Outline[], after: readonly Outline[]];

/** Lines up two lists by a key, and returns the stretches that match and the gaps between them. */
function align([before, after]: Pair, key: (node: Outline) => string): { matched: Outline[]; gaps: Pair[] } {
  const matched: Outline[] = [];
  const gaps: Pair[] = [];
  let [beforeAt, afterAt, beforeGap, afterGap] = [0, 0, 0, 0];
  const closeGap = (): number => gaps.push([before.slice(beforeGap, beforeAt), after.slice(afterGap, afterAt)]);
  for (const { added, removed, count } of diffArrays(before.map(key), after.map(key))) {
    if (added) afterAt += count;
    else if (removed) beforeAt += count;
    else {
      closeGap();
      matched.push(...before.slice(beforeAt, beforeAt + count), ...after.slice(afterAt, afterAt + count));
      beforeGap = beforeAt += count;
      afterGap = afterAt += count;
    }
  }
  closeGap();
  return { matched, gaps };
}

function changesBetween(plans: Pair, key: (node: Outline) => string): Map<Outline, Change> {
  const changes = new Map<Outline, Change>();
  for (const gap of align(plans, key).gaps) {
    for (const node of gap[0]) changes.set(node, "removed");
    for (const node of gap[1]) changes.set(node, "added");
    for (const node of align(gap, ({ name }) => name).matched) changes.set(node, "changed");
  }
  return changes;
}

/** Marks how two plans differ, ignoring ids. Pipelines count only where nothing else differs. */
export function difference(before: Drawing, after: Drawing): Difference {
  const plans: Pair = [outlineNodes(before.outline), outlineNodes(after.outline)];
  let changes = changesBetween(plans, essence);
  if (changes.size === 0) changes = changesBetween(plans, ({ line }) => withoutIds(line));
  const mark = (node: Outline): Outline => ({ ...node, change: changes.get(node), children: node.children.map(mark) });
  return { before: { ...before, outline: mark(before.outline) }, after: { ...after, outline: mark(after.outline) } };
}
