import type { PhysicalPlan } from "../../../planner/physical/plan.ts";
import { physicalPlans } from "../../../planner/physical/tree.ts";
import type { Json } from "../../sandbox/sandbox.ts";
import { drawSteps, planRandomQuery, type Step } from "./random-query.ts";
import type { Subject } from "./subject.ts";

const STEPS = new Map<string, readonly Step[]>([
  ["chains", ["aggregate", "aggregate", "window"]],
  ["broadcast-joins", ["broadcast"]],
  ["shuffled-joins", ["merge", "shuffle_hash"]],
  ["mixed", ["merge", "shuffle_hash", "broadcast", "aggregate", "window"]],
]);

const simplify = (plan: PhysicalPlan, numbered: boolean): Json => ({
  operator: plan.kind,
  stage: numbered ? plan.codegenStage : undefined,
  children: physicalPlans.children(plan).map((child) => simplify(child, numbered)),
});

export const codegenStages: Subject = {
  groups: [...STEPS.keys()],
  draw(group, random, size) {
    const { executedPlan } = planRandomQuery({ steps: drawSteps(STEPS.get(group) ?? [], random, size) }, random);
    return { args: [simplify(executedPlan, false)], expected: simplify(executedPlan, true) };
  },
};
