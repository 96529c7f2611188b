import { logicalTextTree } from "../planner/explain/logical-text.ts";
import { physicalTextTree } from "../planner/explain/physical-text.ts";
import type { TextTree } from "../planner/explain/tree-text.ts";
import { type PhysicalPlan, planQuery, type QueryRequest } from "../planner/index.ts";
import type { StrategyStep } from "../planner/session/query-execution.ts";
import { type Difference, difference } from "./difference.ts";
import { type AnyPlan, draw, nodesById } from "./drawing.ts";
import type { Drawing } from "./outline.ts";

export type Stage = "optimizer" | "strategy" | "preparation";

export interface Step {
  readonly stage: Stage;
  readonly rule: string;
}

export interface Steps {
  readonly steps: readonly Step[];
  /** The step that `difference` shows. */
  readonly index: number;
  readonly difference: Difference | undefined;
}

/** Only the step on show is ever drawn. */
interface Recorded extends Step {
  draw(moment: "before" | "after"): Drawing;
}

const planLater = ({ line, children }: TextTree): TextTree => ({
  line: `PlanLater ${line}`,
  children: children.map(planLater),
});

/** Spark plans from the root down, and leaves a PlanLater in the place of what it has not reached. */
function strategySteps(sparkPlan: PhysicalPlan, applied: ReadonlyMap<AnyPlan | undefined, StrategyStep>): Recorded[] {
  const whole = physicalTextTree(sparkPlan);
  const ordered = [...nodesById(whole).values()].flatMap((node) => applied.get(node) ?? []);
  const partly = (tree: TextTree, pending: ReadonlySet<StrategyStep>): TextTree => {
    const step = applied.get(tree.node);
    if (step && pending.has(step)) return planLater(logicalTextTree(step.logical));
    return { ...tree, children: tree.children.map((child) => partly(child, pending)) };
  };
  return ordered.map(({ strategy }, index) => ({
    stage: "strategy",
    rule: strategy,
    draw: (moment) => draw(partly(whole, new Set(ordered.slice(moment === "before" ? index : index + 1))), "sparkPlan"),
  }));
}

/** Every rule and strategy that changed the plan, in order, with the change that one of them made. */
export function planningSteps(request: QueryRequest, options: { step: number }): Steps {
  const optimizer: Recorded[] = [];
  const preparation: Recorded[] = [];
  const applied = new Map<AnyPlan | undefined, StrategyStep>();
  const { sparkPlan } = planQuery(request, {
    optimizer: (step) =>
      optimizer.push({
        stage: "optimizer",
        rule: step.rule,
        draw: (moment) => draw(logicalTextTree(step[moment]), "analyzed"),
      }),
    strategy: (step) => applied.set(step.physical, step),
    preparation: (step) =>
      preparation.push({
        stage: "preparation",
        rule: step.rule,
        draw: (moment) => draw(physicalTextTree(step[moment]), "physical"),
      }),
  });
  const recorded = [...optimizer, ...strategySteps(sparkPlan, applied), ...preparation];
  const index = Math.min(options.step, recorded.length - 1);
  const shown = recorded[index];
  return {
    steps: recorded.map(({ stage, rule }) => ({ stage, rule })),
    index,
    difference: shown && difference(shown.draw("before"), shown.draw("after")),
  };
}
