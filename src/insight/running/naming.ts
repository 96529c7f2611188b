import type { PhysicalPlan } from "../../planner/index.ts";
import { logicalOf } from "../../planner/physical/adaptive/stages.ts";
import { sideName } from "../joins.ts";

/** What an operator's rows come from: `users`, or `users + cities`. */
export function sourcesBelow(plan: PhysicalPlan): string {
  const logical = logicalOf(plan);
  if (logical) return sideName(logical);
  if (plan.kind === "ReusedExchange") return sourcesBelow(plan.exchange);
  return "child" in plan ? sourcesBelow(plan.child) : plan.kind;
}

/** Gives keys that outlast a change elsewhere in the plan, as ids do not. Equal descriptions are numbered in turn. */
export function keysByDescription(): (description: object) => string {
  const seen = new Map<string, number>();
  return (description) => {
    const name = Object.values(description).join(" ");
    seen.set(name, (seen.get(name) ?? 0) + 1);
    return `${name} ${seen.get(name)}`;
  };
}
