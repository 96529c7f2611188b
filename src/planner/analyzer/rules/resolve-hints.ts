import type { PlanContext } from "../../context.ts";
import { PlanError } from "../../errors.ts";
import type { Expression } from "../../expressions/expression.ts";
import type { HintInfo, JoinStrategyHint } from "../../logical/join.ts";
import type { LogicalPlan } from "../../logical/plan.ts";
import { plans } from "../../logical/tree.ts";
import type { UnresolvedHint } from "../../logical/unresolved.ts";
import { endsWithName } from "../names/columns.ts";
import type { Scope } from "../scope.ts";
import { partitioningHint } from "./resolve-partitioning-hints.ts";

const STRATEGIES = new Map<string, JoinStrategyHint>([
  ["BROADCAST", "broadcast"],
  ["BROADCASTJOIN", "broadcast"],
  ["MAPJOIN", "broadcast"],
  ["MERGE", "merge"],
  ["SHUFFLE_MERGE", "merge"],
  ["MERGEJOIN", "merge"],
  ["SHUFFLE_HASH", "shuffle_hash"],
  ["SHUFFLE_REPLICATE_NL", "shuffle_replicate_nl"],
]);

function relationName(parameter: Expression, { name, span }: UnresolvedHint): readonly string[] {
  if (parameter.kind === "UnresolvedAttribute") return parameter.nameParts;
  if (parameter.kind === "Literal" && typeof parameter.value === "string") return parameter.value.split(".");
  const message = `The ${name} hint takes the names or aliases of tables.`;
  throw new PlanError("INVALID_HINT_PARAMETER", message, parameter.span ?? span);
}

const nameOf = (plan: LogicalPlan): readonly string[] | undefined =>
  plan.kind === "UnresolvedRelation" || plan.kind === "SubqueryAlias" ? plan.nameParts : undefined;

/** Marks the relations that a hint names. It cannot see into an alias, so an aliased table answers only to that. */
function markRelations(written: UnresolvedHint, hint: HintInfo, context: PlanContext): LogicalPlan {
  const wanted = written.parameters.map((parameter) => relationName(parameter, written));
  const unmatched = new Set(wanted);

  function mark(plan: LogicalPlan): LogicalPlan {
    if (plan.kind === "Analyzed") return { ...plan, plan: mark(plan.plan) };
    const relation = plan.kind === "ResolvedHint" ? plan.child : plan;
    const name = nameOf(relation);
    const matches = name ? wanted.filter((candidate) => endsWithName(name, candidate)) : [];
    for (const match of matches) unmatched.delete(match);
    if (matches.length > 0) {
      // A hint that is repeated stands twice in the plan.
      if (plan.kind === "ResolvedHint" && plan.hint.strategy === hint.strategy)
        return { ...plan, child: mark(relation) };
      if (plan.kind === "ResolvedHint") {
        const { strategy, span } = plan.hint;
        context.reportDroppedHint({
          name: strategy.toUpperCase(),
          reason: "overridden",
          relation: name?.join("."),
          span,
        });
      }
      return { kind: "ResolvedHint", hint, child: relation };
    }
    if (name || plan.kind === "ResolvedHint" || plan.kind === "View") return plan;
    return plan.kind === "UnresolvedLateralJoin" ? { ...plan, child: mark(plan.child) } : plans.mapChildren(plan, mark);
  }

  const marked = mark(written.child);
  for (const name of unmatched) {
    const { span } = written;
    context.reportDroppedHint({ name: written.name, reason: "relationNotFound", relation: name.join("."), span });
  }
  return marked;
}

/** Spark's ResolveJoinStrategyHints. Inner hints go first, so that the first one written has the last word. */
function applyJoinHints(plan: LogicalPlan, context: PlanContext): LogicalPlan {
  return plans.transformUp(plan, {
    UnresolvedHint: (written) => {
      const strategy = STRATEGIES.get(written.name.toUpperCase());
      if (!strategy) return written;
      const hint = { strategy, span: written.span };
      if (written.parameters.length > 0) return markRelations(written, hint, context);
      return { kind: "ResolvedHint", hint, child: written.child };
    },
  });
}

export function resolveHint(written: UnresolvedHint, scope: Scope): LogicalPlan {
  const { name, span } = written;
  if (STRATEGIES.has(name.toUpperCase())) return scope.resolve(applyJoinHints(written, scope.context), scope);
  const repartitioned = partitioningHint(written, scope.context.settings);
  if (!repartitioned) scope.context.reportDroppedHint({ name, reason: "unknownHint", span });
  return scope.resolve(repartitioned ?? written.child, scope);
}
