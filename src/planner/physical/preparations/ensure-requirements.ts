import type { PlanContext } from "../../context.ts";
import type { Rule } from "../../tree/rules.ts";
import type { Exchange } from "../operators/exchanges.ts";
import { alternatives } from "../partitioning.ts";
import type { PhysicalPlan } from "../plan.ts";
import { outputPartitioning } from "../properties/index.ts";
import { requiresNothing } from "../properties/required.ts";
import { samePartitioning, satisfies } from "../properties/satisfies.ts";
import { checkChildren } from "../requirements.ts";
import { physicalPlans } from "../tree.ts";
import type { DistributionVerdict, OrderingVerdict } from "../verdicts.ts";
import { reorderJoinKeys } from "./reorder-join-keys.ts";

/**
 * Adds every Exchange and Sort that the query did not ask for. It has no list of operators that "need a shuffle".
 * Each operator states two things that it requires of a child, and two that it offers to its parent:
 *
 *                        requires                      offers
 *     across partitions  requiredChildDistribution     outputPartitioning
 *     within each one    requiredChildOrdering         outputOrdering
 *
 * Where the offer falls short, an Exchange mends the first row and a Sort the second. The rule works upwards, so an
 * Exchange that was added for a join may also serve the aggregate above it.
 */
export const ensureRequirements = (keepsRepartitions = false): Rule<PhysicalPlan> => ({
  name: "EnsureRequirements",
  apply: (root, context) =>
    physicalPlans.transformUp(root, (plan) => {
      if (plan.kind === "Exchange") return !keepsRepartitions && changesNothing(plan) ? plan.child : plan;
      if (requiresNothing(plan)) return plan;
      const operator = reorderJoinKeys(plan);
      const verdicts = checkChildren(operator, context.settings).values();
      return physicalPlans.mapChildren(operator, (child) => {
        const verdict = verdicts.next().value;
        // The Sort goes above the Exchange: a shuffle would undo it.
        return verdict ? sorted(distributed(child, verdict.distribution, context), verdict.ordering) : child;
      });
    }),
});

function distributed(child: PhysicalPlan, reason: DistributionVerdict, context: PlanContext): PhysicalPlan {
  if (reason.satisfied) return child;
  const { remedy: partitioning } = reason;
  const planId = context.nextId();
  if (partitioning.kind === "broadcast")
    return { kind: "BroadcastExchange", mode: partitioning.mode, planId, reason, child };
  // A shuffle that is on the right keys, but out of step with a join's other side, is corrected and not repeated.
  // It then no longer stands for the repartition that the query asked for.
  if (child.kind === "Exchange" && satisfies(child.partitioning, reason.required)) {
    return { ...child, partitioning, reason, logical: undefined };
  }
  return { kind: "Exchange", partitioning, origin: "ENSURE_REQUIREMENTS", planId, reason, child };
}

function sorted(child: PhysicalPlan, reason: OrderingVerdict): PhysicalPlan {
  return reason.satisfied ? child : { kind: "Sort", order: reason.required, global: false, reason, child };
}

/** `repartition(key)` of rows that are already hashed in just that way. */
function changesNothing({ origin, partitioning, child }: Exchange): boolean {
  if (!origin.startsWith("REPARTITION") || partitioning.kind !== "hash") return false;
  return alternatives(outputPartitioning(child)).some((offered) => samePartitioning(offered, partitioning));
}
