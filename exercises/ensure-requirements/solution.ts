import * as api from "./api.ts";

function distribute(child: api.Plan, required: api.Distribution): api.Plan {
  if (api.satisfies(api.outputPartitioning(child), required)) return child;
  if (required.kind === "broadcast") return api.broadcastExchange(child);
  return required.kind === "ordered" ? api.rangeExchange(required.keys, child) : api.hashExchange(required.keys, child);
}

function order(child: api.Plan, key: string | undefined): api.Plan {
  return key === undefined || api.outputOrdering(child).includes(key) ? child : api.sort([key], child);
}

export function ensureRequirements(plan: api.Plan): api.Plan {
  const children = plan.children.map((child, index) => {
    const distributed = distribute(ensureRequirements(child), api.requiredChildDistribution(plan, index));
    return order(distributed, api.requiredChildOrdering(plan, index));
  });
  return { ...plan, children };
}
