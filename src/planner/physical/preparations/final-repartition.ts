import { semanticEquals } from "../../expressions/canonical.ts";
import type { Exchange } from "../operators/exchanges.ts";
import type { PhysicalPlan } from "../plan.ts";

/**
 * The `repartition(keys)` that a query ends with, which adaptive execution must honour whatever else it changes.
 * It is `untraceable` once a Project has dropped or renamed a key.
 */
export function finalRepartition(plan: PhysicalPlan): Exchange | "untraceable" | undefined {
  if (plan.kind === "Exchange") {
    return plan.partitioning.kind === "hash" && plan.origin.startsWith("REPARTITION") ? plan : undefined;
  }
  if (plan.kind === "Filter" || (plan.kind === "Sort" && !plan.global)) return finalRepartition(plan.child);
  if (plan.kind !== "Project") return undefined;
  const below = finalRepartition(plan.child);
  if (typeof below !== "object" || below.partitioning.kind !== "hash") return below;
  const keepsKeys = below.partitioning.keys.every((key) => plan.projectList.some((kept) => semanticEquals(kept, key)));
  return keepsKeys ? below : "untraceable";
}
