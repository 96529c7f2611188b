import { parseBytes } from "../../planner/settings/bytes.ts";
import { DEFAULT_SETTINGS } from "../../planner/settings/settings.ts";
import { type Outline, outlineNodes } from "../outline.ts";

/** Something in a plan that is often the cause of a slow job. `node` is an Outline id. */
export type PlanWarning = { readonly node: number } & (
  | { readonly kind: "nestedLoop"; readonly sizes: readonly string[] }
  | { readonly kind: "singlePartition" }
  | { readonly kind: "repeatedShuffle"; readonly keys: string }
  | { readonly kind: "undoneShuffle" }
);

const inputsOf = (node: Outline): Outline[] => node.children.filter((child) => !child.inner);

/** The nearest operator below that does more than pass rows on. */
function sourceOf(node: Outline): Outline | undefined {
  const [input, second] = inputsOf(node);
  if (!input || second) return undefined;
  return /^(Project|Filter|ColumnarToRow|AQEShuffleRead|CustomShuffleReader|\w+QueryStage)$/.test(input.name)
    ? sourceOf(input)
    : input;
}

/** The inputs' sizes, where a cost plan has just one join with this join's condition. */
function inputSizes(join: Outline, optimized: Outline | undefined): string[] {
  const condition = (node: Outline): string =>
    /[(].*[)]/.exec(node.line.replace(/^\*\(\d+\)|, \w+Hint=.*/g, ""))?.[0] ?? "";
  const twins = optimized
    ? outlineNodes(optimized).filter((node) => node.name === "Join" && condition(node) === condition(join))
    : [];
  return twins.length === 1 ? twins.flatMap(inputsOf).flatMap(({ size }) => size ?? []) : [];
}

function nestedLoop(node: Outline, optimized: Outline | undefined): PlanWarning | undefined {
  if (!/^(BroadcastNestedLoopJoin|CartesianProduct)$/.test(node.name)) return undefined;
  const sizes = inputSizes(node, optimized);
  const small = (size: string): boolean => (parseBytes(size) ?? Number.NaN) <= DEFAULT_SETTINGS.broadcastThreshold;
  return sizes.length === 2 && sizes.every(small) ? undefined : { kind: "nestedLoop", node: node.id, sizes };
}

const hashKeys = (node: Outline): string | undefined =>
  node.name === "Exchange" ? /hashpartitioning\((.*), \d+\)/.exec(node.line)?.[1] : undefined;

function hasShuffleOn(keys: string, node: Outline): boolean {
  return inputsOf(node).some((input) => hashKeys(input) === keys || hasShuffleOn(keys, input));
}

function shuffle(node: Outline): PlanWarning | undefined {
  if (node.name !== "Exchange") return undefined;
  const source = sourceOf(node);
  if (source?.name === "Exchange") return { kind: "undoneShuffle", node: node.id };
  const keys = hashKeys(node);
  if (keys && hasShuffleOn(keys, node)) return { kind: "repeatedShuffle", node: node.id, keys };
  // A total or a limit sends only a few rows from each partition.
  const fewRows = /Aggregate\(keys?=\[\]|Limit\b/.test(source?.line ?? "");
  return node.line.includes("SinglePartition") && !fewRows ? { kind: "singlePartition", node: node.id } : undefined;
}

/** What a physical plan's text shows to be worth a look. `optimized` lends its sizes, if it has any. */
export function planWarnings(physical: Outline, optimized?: Outline): PlanWarning[] {
  return outlineNodes(physical).flatMap((node) => nestedLoop(node, optimized) ?? shuffle(node) ?? []);
}
