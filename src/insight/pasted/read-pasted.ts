import { limitExceeded, PlanError } from "../../planner/errors.ts";
import { type Outline, outlineNode } from "../outline.ts";
import { type Branch, isAdaptiveHeading, isBranchLine, readBranches } from "./branches.ts";
import { withDetails } from "./formatted.ts";
import { unwrap } from "./unwrap.ts";
import { type PlanWarning, planWarnings } from "./warnings.ts";

export const MAX_PASTED_LENGTH = 2_000_000;

/** A line past this length is cut before it is read, as Spark itself cuts long lists. */
const MAX_LINE_LENGTH = 4000;

/** `initial` is the plan that adaptive execution began with, and `unnamed` a tree pasted without its heading. */
export type PastedPhase = "parsed" | "analyzed" | "optimized" | "physical" | "initial" | "unnamed";

export interface PastedPlan {
  readonly phase: PastedPhase;
  readonly outline: Outline;
  readonly warnings: readonly PlanWarning[];
}

const HEADING = /== (Parsed|Analyzed|Optimized|Physical) (?:Logical )?Plan ==/;
const STATISTICS = /, Statistics\(sizeInBytes=([^,)]+)[^)]*\)$/;
const LONE_OPERATOR =
  /^\s*(\*\(\d+\) \w|(File|Batch|LocalTable)Scan |Scan \w|LocalRelation |OneRowRelation|Relation |Range \()/;

/** Under adaptive execution the text holds two plans. `initial` says which to follow. */
function toOutline(root: Branch, initial: boolean): Outline {
  let nextId = 0;
  const convert = ({ text, inner, children }: Branch): Outline => {
    const id = nextId++;
    const versions = children.filter(isAdaptiveHeading);
    const shown = (initial ? versions.at(-1) : versions[0])?.children ?? children;
    return {
      ...outlineNode(id, text.replace(STATISTICS, ""), shown.map(convert)),
      size: STATISTICS.exec(text)?.[1],
      inner,
    };
  };
  return convert(root);
}

function readTree(lines: readonly string[], headed: boolean): Branch | undefined {
  const firstBranch = lines.findIndex(isBranchLine);
  // The analyzed plan's heading is followed by its schema, and only then by the tree.
  const lone = lines.findIndex((line) => LONE_OPERATOR.test(line) || (headed && /^\s*[*'A-Z][^:]*$/.test(line)));
  const start = firstBranch > 0 && (lone < 0 || firstBranch - lone <= 2 || !headed) ? firstBranch - 1 : lone;
  return start < 0 ? undefined : withDetails(readBranches(lines.slice(start)), lines);
}

function sections(lines: readonly string[]): [PastedPhase, Branch | undefined][] {
  const headings = lines.flatMap((line, index) => {
    const phase = HEADING.exec(line)?.[1]?.toLowerCase() as PastedPhase | undefined;
    return phase ? [{ phase, index }] : [];
  });
  if (headings.length === 0) return [["unnamed", readTree(lines, false)]];
  // Of several explained queries, the last one counts.
  const bodies = new Map(
    headings.map(({ phase, index }, at) => [phase, lines.slice(index + 1, headings[at + 1]?.index)]),
  );
  return [...bodies].map(([phase, body]) => [phase, readTree(body, true)]);
}

/** Reads the output of EXPLAIN or `df.explain()` of Spark 3 or 4, in any mode, into a tree for each phase in it. */
export function readPastedPlan(text: string): PastedPlan[] {
  if (text.length > MAX_PASTED_LENGTH) throw limitExceeded(MAX_PASTED_LENGTH, "characters in a pasted plan");
  const lines = unwrap(text).map((line) =>
    line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH - 100)}…${line.slice(-100)}` : line,
  );
  const outlines = sections(lines).flatMap(([phase, root]): [PastedPhase, Outline][] => {
    if (!root) return [];
    const revised = root.children.filter(isAdaptiveHeading).length > 1;
    return [
      ...(revised ? [["initial", toOutline(root, true)] satisfies [PastedPhase, Outline]] : []),
      [phase, toOutline(root, false)],
    ];
  });
  if (outlines.length === 0) {
    throw new PlanError(
      "NO_PLAN_FOUND",
      'This text holds no plan. Paste what EXPLAIN or df.explain() printed, from "== Physical Plan ==" on.',
    );
  }
  const optimized = new Map(outlines).get("optimized");
  return outlines.map(([phase, outline]) => ({ phase, outline, warnings: planWarnings(outline, optimized) }));
}
