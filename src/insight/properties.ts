import { distributionText, partitioningText } from "../planner/explain/physical-partitioning.ts";
import { type PhysicalPlan, planQuery, type QueryRequest } from "../planner/index.ts";
import {
  outputOrdering,
  outputPartitioning,
  requiredChildDistribution,
  requiredChildOrdering,
} from "../planner/physical/properties/index.ts";
import { nodesById, phaseTree } from "./drawing.ts";
import { joinsOf } from "./joins.ts";
import { withoutIds } from "./operator-line.ts";
import type { Phase } from "./phases.ts";
import { orderingText, type RequirementReason } from "./requirements.ts";

/** The four properties from which EnsureRequirements works, as Spark prints them. */
export interface Properties {
  readonly outputPartitioning: string;
  readonly outputOrdering: string;
  readonly requiredChildDistribution: readonly string[];
  readonly requiredChildOrdering: readonly string[];
  /** For a join, its index among the plan's joins. */
  readonly join: number | undefined;
  /** For an added Exchange or Sort, who required it and what was amiss. */
  readonly reason: { readonly parent: string; readonly code: RequirementReason } | undefined;
}

export function nodeProperties(request: QueryRequest, options: { phase: Phase; id: number }): Properties | undefined {
  const execution = planQuery(request);
  const node = nodesById(phaseTree(execution, options.phase)).get(options.id);
  // The one logical node in a physical plan's text is the relation that a cache scan holds.
  if (!node || node.kind === "InMemoryRelation") return undefined;
  const plan = node as PhysicalPlan;
  const join = joinsOf(execution.executedPlan).findIndex(
    ({ physical }) => "choice" in plan && physical.choice === plan.choice,
  );
  const verdict = "reason" in plan ? plan.reason : undefined;
  return {
    join: join < 0 ? undefined : join,
    reason: verdict && !verdict.satisfied ? { parent: verdict.parent, code: verdict.reason } : undefined,
    outputPartitioning: withoutIds(partitioningText(outputPartitioning(plan))),
    outputOrdering: orderingText(outputOrdering(plan)),
    requiredChildDistribution: requiredChildDistribution(plan).map((each) => withoutIds(distributionText(each))),
    requiredChildOrdering: requiredChildOrdering(plan).map(orderingText),
  };
}
