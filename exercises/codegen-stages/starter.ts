import { type Plan, supportsCodegen } from "./api.ts";

export function numberStages(plan: Plan): Plan {
  // This puts everything in one pipeline.
  const children = plan.children.map(numberStages);
  return supportsCodegen(plan) ? { ...plan, stage: 1, children } : { ...plan, children };
}
