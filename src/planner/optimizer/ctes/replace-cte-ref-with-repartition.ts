import type { CTERelationDef, LogicalPlan } from "../../logical/plan.ts";
import { plans } from "../../logical/tree.ts";
import { rule } from "../rule.ts";
import { isShuffleRequest } from "../support/operators.ts";
import { expandReferences } from "./cte-references.ts";

const shuffled = ({ child }: CTERelationDef): LogicalPlan =>
  isShuffleRequest(child) ? child : { kind: "RepartitionByExpression", keys: [], child };

/** The copies of a shared CTE each end in the same shuffle, which exchange reuse then runs only once. */
export const replaceCteRefWithRepartition = rule("ReplaceCTERefWithRepartition", (plan, context) =>
  context.scope === "query" && plans.contains(plan, "WithCTE") ? expandReferences(plan, shuffled, context) : plan,
);
