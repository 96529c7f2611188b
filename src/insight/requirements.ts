import { distributionText, partitioningText } from "../planner/explain/physical-partitioning.ts";
import type { SortOrder } from "../planner/expressions/expression.ts";
import { printExpression } from "../planner/expressions/print.ts";
import type { PhysicalPlan, QueryExecution } from "../planner/index.ts";
import { isExchange } from "../planner/physical/operators/exchanges.ts";
import { checkChildren } from "../planner/physical/requirements.ts";
import { physicalPlans } from "../planner/physical/tree.ts";
import type { ChildVerdict, DistributionVerdict, OrderingVerdict } from "../planner/physical/verdicts.ts";
import { nodesById, phaseTree } from "./drawing.ts";
import { sideName } from "./joins.ts";
import { withoutIds } from "./operator-line.ts";

type Reason<Verdict extends { reason: string }> = Exclude<Verdict["reason"], "nothingRequired">;

export type RequirementReason = Reason<DistributionVerdict> | Reason<OrderingVerdict>;

/** One thing that an operator requires of one input, beside what that input offered. */
export interface Requirement {
  /** The operator that it takes to meet the requirement. */
  readonly remedy: "Exchange" | "BroadcastExchange" | "Sort";
  /** `redone`: the query's own repartition was changed to fit, in place of a second Exchange. */
  readonly outcome: "added" | "redone" | "reused" | "notNeeded";
  readonly reason: RequirementReason;
  readonly required: string;
  readonly offered: string;
}

export interface Demands {
  /** The id of the operator's node in the physical plan's outline. */
  readonly id: number;
  readonly operator: PhysicalPlan["kind"];
  /** For a join, what each side reads. */
  readonly sides: readonly string[];
  /** For each input. */
  readonly inputs: readonly (readonly Requirement[])[];
}

export interface RequirementsReport {
  /** The operators that require anything, in the order of the plan's text. */
  readonly demands: readonly Demands[];
  /** The Exchanges and Sorts that no operator required: the query asked for them, or partition pruning did. */
  readonly asked: readonly { readonly id: number; readonly operator: Requirement["remedy"]; readonly detail: string }[];
}

export const orderingText = (order: readonly SortOrder[]): string =>
  withoutIds(`[${order.map((key) => printExpression(key)).join(", ")}]`);

function distribution(verdict: DistributionVerdict, outcome: Requirement["outcome"]): Requirement[] {
  const { reason, required, offered } = verdict;
  if (reason === "nothingRequired") return [];
  const remedy = required.kind === "broadcast" ? "BroadcastExchange" : "Exchange";
  // Where the keys differ, they may well be columns of one name that only their ids tell apart.
  const tidy = reason === "otherKeys" || reason === "keysPairDifferently" ? String : withoutIds;
  return [
    { remedy, outcome, reason, required: tidy(distributionText(required)), offered: tidy(partitioningText(offered)) },
  ];
}

function ordering({ reason, required, offered }: OrderingVerdict, outcome: Requirement["outcome"]): Requirement[] {
  if (reason === "nothingRequired") return [];
  return [{ remedy: "Sort", outcome, reason, required: orderingText(required), offered: orderingText(offered) }];
}

/** An added node carries the verdict that added it. Where there is none, the input as it stands was good enough. */
function requirementsOf(input: PhysicalPlan, asItStands: ChildVerdict): Requirement[] {
  const sort = input.kind === "Sort" && input.reason ? input : undefined;
  const below = sort?.child ?? input;
  const exchange = below.kind === "ReusedExchange" ? below.exchange : below;
  const moved = isExchange(exchange) ? exchange.reason : undefined;
  const ownShuffle = exchange.kind === "Exchange" && exchange.origin !== "ENSURE_REQUIREMENTS";
  const required = asItStands.distribution.reason !== "nothingRequired";
  return [
    ...(moved && required
      ? distribution(moved, exchange === below ? (ownShuffle ? "redone" : "added") : "reused")
      : distribution(asItStands.distribution, exchange === below ? "notNeeded" : "reused")),
    ...(sort?.reason ? ordering(sort.reason, "added") : ordering(asItStands.ordering, "notNeeded")),
  ];
}

export function requirementsReport(execution: QueryExecution): RequirementsReport {
  const demands: Demands[] = [];
  const asked: RequirementsReport["asked"][number][] = [];
  for (const [id, node] of nodesById(phaseTree(execution, "physical"))) {
    if (node.kind === "InMemoryRelation") continue;
    const plan = node as PhysicalPlan;
    const verdicts = checkChildren(plan, execution.context.settings);
    const inputs = physicalPlans.children(plan).map((input, index) => {
      const verdict = verdicts[index];
      return verdict ? requirementsOf(input, verdict) : [];
    });
    const sides =
      plan.logical?.kind === "Join" && inputs.length > 1 ? [plan.logical.left, plan.logical.right].map(sideName) : [];
    if (inputs.some((input) => input.length > 0)) demands.push({ id, operator: plan.kind, sides, inputs });
    if (isExchange(plan) && !plan.reason) {
      const detail = plan.kind === "Exchange" ? withoutIds(partitioningText(plan.partitioning)) : "";
      asked.push({ id, operator: plan.kind, detail });
    } else if (plan.kind === "Sort" && !plan.reason) {
      asked.push({ id, operator: "Sort", detail: orderingText(plan.order) });
    }
  }
  return { demands, asked };
}
