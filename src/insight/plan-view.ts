import { planQuery, type QueryRequest } from "../planner/index.ts";
import { difference } from "./difference.ts";
import { draw, nodesById, phaseTree } from "./drawing.ts";
import { type Drawing, outlineNodes } from "./outline.ts";
import { PHASES, type Phase } from "./phases.ts";

export interface PlanView extends Drawing {
  readonly phase: Phase;
  /** The names of the tables that the query reads. */
  readonly tables: readonly string[];
  /** When changes are marked: the operators of the phase before that are gone. */
  readonly gone?: readonly string[] | undefined;
}

/** One phase of a query's plan, if asked with what changed since the phase before. */
export function planView(request: QueryRequest, options: { phase: Phase; markChanges?: boolean }): PlanView {
  const { phase, markChanges } = options;
  const execution = planQuery(request);
  const drawn = (which: Phase): Drawing => draw(phaseTree(execution, which), which);
  const scans = [...nodesById(phaseTree(execution, "analyzed")).values()].filter((node) => node.kind === "Relation");
  const view = { ...drawn(phase), phase, tables: [...new Set(scans.map(({ table }) => table.name))] };
  const previous = PHASES[PHASES.indexOf(phase) - 1];
  if (!markChanges || !previous) return view;
  const { before, after } = difference(drawn(previous), view);
  const gone = outlineNodes(before.outline).filter(({ change }) => change === "removed");
  return { ...view, ...after, gone: gone.map(({ name }) => name) };
}
