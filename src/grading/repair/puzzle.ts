import { nodeText } from "../../planner/explain/physical-node.ts";
import type { Expression } from "../../planner/expressions/expression.ts";
import { printExpression } from "../../planner/expressions/print.ts";
import { attributeSet, readsOnly } from "../../planner/expressions/references.ts";
import { planQuery } from "../../planner/index.ts";
import type { PhysicalPlan } from "../../planner/physical/plan.ts";
import { output, requiredChildDistribution, requiredChildOrdering } from "../../planner/physical/properties/index.ts";
import { physicalPlans } from "../../planner/physical/tree.ts";
import type { QueryRequest } from "../../planner/session/request.ts";
import { SETTINGS } from "../../planner/settings/definitions.ts";
import type { Settings } from "../../planner/settings/settings.ts";
import { memoize } from "../../planner/tree/memoize.ts";
import type { Board, Insertion } from "./board.ts";

/** A query's plan with the work of EnsureRequirements undone. */
export interface Puzzle {
  readonly settings: Settings;
  /** Parents first, as on the board. */
  readonly operators: readonly PhysicalPlan[];
  /** For each operator, the expressions that the board's keys stand for. */
  readonly keys: readonly ReadonlyMap<string, Expression>[];
  readonly board: Board;
  readonly solution: readonly Insertion[];
}

function requiredKeys(plan: PhysicalPlan): Expression[] {
  const distributed = requiredChildDistribution(plan).flatMap((needed) => {
    if (needed.kind === "ordered") return needed.order.map(({ child }) => child);
    return needed.kind === "clustered" ? needed.keys : [];
  });
  return [...distributed, ...requiredChildOrdering(plan).flatMap((order) => order.map(({ child }) => child))];
}

function undo(executed: PhysicalPlan): Pick<Puzzle, "operators" | "solution"> {
  const solution: Insertion[] = [];
  let above = 0;
  const strip = (staged: PhysicalPlan): PhysicalPlan => {
    const plan = { ...staged, codegenStage: undefined };
    if (plan.kind === "AdaptiveSparkPlan" || plan.kind === "ColumnarToRow") return strip(plan.child);
    if ("reason" in plan && plan.reason) {
      solution.push({ line: nodeText(plan), above });
      return strip(plan.child);
    }
    above++;
    return physicalPlans.mapChildren(plan, strip);
  };
  return { operators: physicalPlans.flatten(strip(executed)), solution };
}

export const puzzleOf: (request: QueryRequest) => Puzzle = memoize((request) => {
  // Reuse comes after EnsureRequirements, and would hide a part of the plan.
  const conf = { ...request.conf, [SETTINGS.exchangeReuse.key]: "false" };
  const { executedPlan, context } = planQuery({ ...request, conf });
  const { operators, solution } = undo(executedPlan);
  const required = operators.flatMap(requiredKeys);
  const keys = operators.map((operator) => {
    const columns = output(operator);
    const computed = required.filter((key) => readsOnly(key, attributeSet(columns)));
    return new Map([...columns, ...computed].map((key) => [printExpression(key), key]));
  });
  const board = operators.map((operator, place) => ({
    line: nodeText(operator),
    children: physicalPlans.children(operator).map((child) => operators.indexOf(child)),
    keys: [...(keys[place]?.keys() ?? [])],
  }));
  return { settings: context.settings, operators, keys, board, solution };
});
