import * as api from "./api.ts";

export function ensureRequirements(plan: api.Plan): api.Plan {
  plan.children.forEach(ensureRequirements);
  for (let [index, child] of plan.children.entries()) {
    const { kind, keys } = api.requiredChildDistribution(plan, index);
    if (!api.satisfies(api.outputPartitioning(child), { kind, keys })) {
      if (kind === "clustered") child = api.hashExchange(keys, child);
      if (kind === "ordered") child = api.rangeExchange(keys, child);
      if (kind === "broadcast") child = api.broadcastExchange(child);
    }
    const key = api.requiredChildOrdering(plan, index);
    plan.children[index] = key && !api.outputOrdering(child).includes(key) ? api.sort([key], child) : child;
  }
  return plan;
}
