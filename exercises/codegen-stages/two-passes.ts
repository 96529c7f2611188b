import { type Plan, splitsFromChildren, supportsCodegen } from "./api.ts";

const fused = (parent: Plan, child: Plan) =>
  supportsCodegen(parent) && supportsCodegen(child) && !splitsFromChildren(parent);

function tops(plan: Plan, parent?: Plan): Plan[] {
  const isTop = supportsCodegen(plan) && !(parent && fused(parent, plan));
  return [...plan.children.flatMap((child) => tops(child, plan)), ...(isTop ? [plan] : [])];
}

function mark(plan: Plan, stage: number): void {
  plan.stage = stage;
  for (const child of plan.children) if (fused(plan, child)) mark(child, stage);
}

export function numberStages(plan: Plan): Plan {
  for (const [index, top] of tops(plan).entries()) mark(top, index + 1);
  return plan;
}
