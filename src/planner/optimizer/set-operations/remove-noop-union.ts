import { unaliased } from "../../expressions/named.ts";
import { planKey } from "../../logical/canonical.ts";
import { output } from "../../logical/output.ts";
import type { Deduplicate, Distinct, LogicalPlan } from "../../logical/plan.ts";
import { bottomUp } from "../rule.ts";
import { distinctBy } from "../support/lists.ts";
import { sameColumns, withChild } from "../support/operators.ts";

function withoutRenaming(plan: LogicalPlan): LogicalPlan {
  if (plan.kind !== "Project") return plan;
  const sources = plan.projectList.map(unaliased).filter((source) => source.kind === "Attribute");
  return sources.length === plan.projectList.length && sameColumns(sources, output(plan.child)) ? plan.child : plan;
}

function dropRepeatedInputs(plan: Distinct | Deduplicate): LogicalPlan | undefined {
  const { child } = plan;
  if (child.kind !== "Union") return undefined;
  const inputs = distinctBy(child.inputs, (input) => planKey(withoutRenaming(input)));
  if (inputs.length === child.inputs.length) return undefined;
  return withChild(plan, inputs.length === 1 && inputs[0] ? inputs[0] : { ...child, inputs });
}

/** Where duplicates are removed anyway, a second copy of an input adds nothing to a union. */
export const removeNoopUnion = bottomUp("RemoveNoopUnion", {
  Distinct: dropRepeatedInputs,
  Deduplicate: dropRepeatedInputs,
});
