import * as api from "./api.ts";

export function ensureRequirements(plan: api.Plan): api.Plan {
  const children = plan.children.map((child, index) => {
    const required = api.requiredChildDistribution(plan, index);
    // Does the child offer what is required? If not, put something between the two.
    console.log(plan.operator, "requires", required);
    return child;
  });
  return { ...plan, children };
}
