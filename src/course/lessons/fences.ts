import type { Code, Parent, Root } from "mdast";
import { visit } from "unist-util-visit";
import type { Language } from "../../planner/session/request.ts";
import { expandLiveTags } from "./live-tag.ts";

const LANGUAGE_NAMES = new Map<string, Language>([
  ["sql", "sql"],
  ["python", "python"],
  ["py", "python"],
  ["pyspark", "python"],
  ["scala", "scala"],
]);

/** The fences that make one live block: the first holds the options, and each is a tab. */
export interface FenceGroup {
  readonly parent: Parent;
  readonly fences: [Code, ...Code[]];
}

export function languageOf(fence: Code): Language | undefined {
  return LANGUAGE_NAMES.get(fence.lang?.toLowerCase() ?? "");
}

/** What follows the word `live`, or undefined for an ordinary fence. */
export function optionsOf(fence: Code): string | undefined {
  if (fence.lang === "live") return fence.meta ?? "";
  const match = /^live(?:\s+(.*))?$/.exec(fence.meta ?? "");
  return match ? (match[1] ?? "") : undefined;
}

export function fenceGroups(tree: Root): FenceGroup[] {
  expandLiveTags(tree);
  const groups: FenceGroup[] = [];
  visit(tree, "code", (fence, index = 0, parent) => {
    const options = optionsOf(fence);
    if (options === undefined || !parent) return;
    const open = groups.at(-1)?.fences;
    const isTab =
      options === "" &&
      open?.at(-1) === parent.children[index - 1] &&
      open?.every((other) => other.lang !== "live" && languageOf(other) !== languageOf(fence));
    if (isTab) open?.push(fence);
    else groups.push({ parent, fences: [fence] });
  });
  return groups;
}
