import type { BroadcastMode } from "../../planner/physical/partitioning.ts";
import type { PhysicalPlan } from "../../planner/physical/plan.ts";
import { requiredChildDistribution } from "../../planner/physical/properties/index.ts";
import { checkChildren } from "../../planner/physical/requirements.ts";
import { physicalPlans } from "../../planner/physical/tree.ts";
import type { ChildVerdict } from "../../planner/physical/verdicts.ts";
import type { Insertion } from "./board.ts";
import type { Puzzle } from "./puzzle.ts";
import type { AddedOperator } from "./read-operator.ts";

export interface Addition extends Insertion {
  readonly operator: AddedOperator;
}

/** The place on the board of the operator that reads the row at `place`. */
export const parentOf = ({ board }: Puzzle, place: number): number =>
  board.findIndex(({ children }) => children.includes(place));

/** The form of broadcast that the row's parent asks of it, if it asks for one. */
export function broadcastAskedOf(puzzle: Puzzle, place: number): BroadcastMode | undefined {
  const parent = parentOf(puzzle, place);
  const operator = puzzle.operators[parent];
  const needed = operator && requiredChildDistribution(operator)[puzzle.board[parent]?.children.indexOf(place) ?? 0];
  return needed?.kind === "broadcast" ? needed.mode : undefined;
}

/** For each operator on the board, how each of its inputs meets its requirements once the additions are in. */
export function verdictsWith(puzzle: Puzzle, additions: readonly Addition[]): (readonly ChildVerdict[])[] {
  const verdicts: (readonly ChildVerdict[])[] = [];

  function wrap(child: PhysicalPlan, { operator, above }: Addition): PhysicalPlan {
    if (operator.kind === "Sort") return { ...operator, child, global: false };
    if (operator.kind === "Exchange") return { ...operator, child, origin: "ENSURE_REQUIREMENTS", planId: 0 };
    return { ...operator, child, mode: broadcastAskedOf(puzzle, above) ?? { kind: "identity" }, planId: 0 };
  }

  function rebuild(operator: PhysicalPlan): PhysicalPlan {
    const place = puzzle.operators.indexOf(operator);
    const rebuilt = physicalPlans.mapChildren(operator, rebuild);
    verdicts[place] = checkChildren(rebuilt, puzzle.settings);
    return additions.filter(({ above }) => above === place).reduceRight(wrap, rebuilt);
  }

  puzzle.operators.slice(0, 1).forEach(rebuild);
  return verdicts;
}

export function countUnmet(puzzle: Puzzle, additions: readonly Addition[]): number {
  const verdicts = verdictsWith(puzzle, additions).flat();
  return verdicts.flatMap(({ distribution, ordering }) => [distribution, ordering]).filter((v) => !v.satisfied).length;
}
