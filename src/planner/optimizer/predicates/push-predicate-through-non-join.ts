import type { Expression } from "../../expressions/expression.ts";
import { conjuncts } from "../../expressions/predicates.ts";
import { deterministic } from "../../expressions/properties.ts";
import { type AttributeSet, overlaps, readsOnly, references, referencesOf } from "../../expressions/references.ts";
import { filter } from "../../logical/build.ts";
import { output, outputSet } from "../../logical/output.ts";
import type { Aggregate, Filter, LogicalPlan, Project, Union } from "../../logical/plan.ts";
import { topDown } from "../rule.ts";
import { aliasesOf, byPosition, groupingAliasesOf, substitute } from "../support/aliases.ts";
import { partition } from "../support/lists.ts";
import { filtered, hasOnlyDeterministicExpressions, withChild } from "../support/operators.ts";
import { subqueriesIn } from "../support/subqueries.ts";
import { isMovableCondition } from "./push-predicate-through-join.ts";

type UnaryPlan = LogicalPlan & { readonly child: LogicalPlan };

const TRANSPARENT = new Set<LogicalPlan["kind"]>([
  "Distinct",
  "Generate",
  "Repartition",
  "RepartitionByExpression",
  "RebalancePartitions",
  "ScriptTransformation",
  "Sort",
  "EvalPython",
  "Expand",
]);

/** Treats each row on its own, so it makes no difference whether a row is dropped before or after. */
export const letsFiltersThrough = (plan: LogicalPlan): boolean => TRANSPARENT.has(plan.kind);

/** Moving the condition onto `plan` would confuse the plan's columns with a subquery's. */
export const clashesWithSubquery = (condition: Expression, plan: LogicalPlan): boolean =>
  subqueriesIn(condition).some((subquery) => overlaps(outputSet(subquery.plan), outputSet(plan)));

function pushThroughProject({ condition, span }: Filter, plan: Project): LogicalPlan | undefined {
  if (!hasOnlyDeterministicExpressions(plan) || clashesWithSubquery(condition, plan.child)) return undefined;
  return withChild(plan, { ...filter(substitute(condition, aliasesOf(plan.projectList)), plan.child), span });
}

/** A condition on grouping columns keeps or drops whole groups. Without groups, an aggregate has a row regardless. */
function pushThroughAggregate({ condition }: Filter, plan: Aggregate): LogicalPlan | undefined {
  if (plan.groupBy.length === 0 || !plan.results.every(deterministic)) return undefined;
  const aliases = groupingAliasesOf(plan);
  const [pushed, kept] = partition(
    conjuncts(condition),
    (part) =>
      isMovableCondition(part) &&
      references(part).size > 0 &&
      readsOnly(substitute(part, aliases), outputSet(plan.child)),
  );
  if (pushed.length === 0) return undefined;
  const below = pushed.map((part) => substitute(part, aliases));
  return filtered(kept, withChild(plan, filtered(below, plan.child)));
}

function pushIntoUnion({ condition }: Filter, plan: Union): LogicalPlan | undefined {
  const [pushed, kept] = partition(conjuncts(condition), deterministic);
  if (pushed.length === 0) return undefined;
  const inputs = plan.inputs.map((input) => {
    const renaming = byPosition(output(plan), output(input));
    return filtered(
      pushed.map((part) => substitute(part, renaming)),
      input,
    );
  });
  return filtered(kept, { ...plan, inputs });
}

function pushConditionsOn(columns: AttributeSet, { condition }: Filter, plan: UnaryPlan): LogicalPlan | undefined {
  const [movable, fixed] = partition(conjuncts(condition), deterministic);
  const [pushed, kept] = partition(movable, (part) => readsOnly(part, columns));
  return pushed.length > 0 ? filtered([...kept, ...fixed], withChild(plan, filtered(pushed, plan.child))) : undefined;
}

/** Moves a filter one operator down. A limit or a sample stops it: they would then pick other rows. */
export function pushFilterThroughNonJoin(plan: Filter): LogicalPlan | undefined {
  const { child } = plan;
  switch (child.kind) {
    case "Project":
      return pushThroughProject(plan, child);
    case "Aggregate":
      return pushThroughAggregate(plan, child);
    case "Union":
      return pushIntoUnion(plan, child);
    case "Window":
      // Only whole partitions may go, or the rows that remain would get other results.
      if (child.partitionBy.some((key) => key.kind !== "Attribute")) return undefined;
      return pushConditionsOn(referencesOf(child.partitionBy), plan, child);
    default:
      if (!("child" in child) || !letsFiltersThrough(child) || !hasOnlyDeterministicExpressions(child))
        return undefined;
      return pushConditionsOn(outputSet(child.child), plan, child);
  }
}

export const pushPredicateThroughNonJoin = topDown("PushPredicateThroughNonJoin", { Filter: pushFilterThroughNonJoin });
