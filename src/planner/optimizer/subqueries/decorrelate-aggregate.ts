import type { PlanContext } from "../../context.ts";
import { alias } from "../../expressions/build.ts";
import type { Attribute, Expression, NamedExpression } from "../../expressions/expression.ts";
import { allOf } from "../../expressions/predicates.ts";
import { attributeSet } from "../../expressions/references.ts";
import { project } from "../../logical/build.ts";
import type { Aggregate, DomainJoin } from "../../logical/plan.ts";
import { plans } from "../../logical/tree.ts";
import { renumbered } from "../support/aliases.ts";
import { isNullLiteral } from "../support/literals.ts";
import { asPadded, matchMarker, resultWithoutInput, unlessUnmatched } from "./count-bug.ts";
import {
  aggregated,
  alsoReading,
  type Decorrelated,
  type Decorrelator,
  type Demand,
  domainFor,
  passingOnJoinColumns,
} from "./decorrelated.ts";
import { outerColumnsIn, withInnerColumns } from "./outer-references.ts";

/** An outer join with the domain brings back the groups that have no rows, with each aggregate's result for none. */
function withEmptyGroups(
  plan: Aggregate,
  added: readonly Attribute[],
  joinBy: readonly Expression[],
  context: PlanContext,
): Decorrelated {
  const { standIns, conditions } = domainFor(outerColumnsIn(joinBy), context);
  const domain = [...standIns.values()];
  const marker = matchMarker(context);

  const columns = plan.results.map((result): [inner: NamedExpression, outer: NamedExpression] => {
    const fallback = resultWithoutInput(result);
    if (isNullLiteral(fallback)) return [result, asPadded(result)];
    const inner = renumbered(result, context);
    return [inner, alias(unlessUnmatched(marker, asPadded(inner), fallback), result.name, result.id)];
  });
  const joined: DomainJoin = {
    kind: "DomainJoin",
    domain,
    joinType: "LeftOuter",
    condition: allOf(joinBy.map((condition) => withInnerColumns(condition, standIns))),
    child: { ...plan, results: [...columns.map(([inner]) => inner), marker] },
  };
  const visible = columns.map(([, outer]) => outer).filter(({ id }) => !attributeSet(added).has(id));
  return { plan: project([...visible, ...domain], joined), conditions, standIns };
}

/** Grouping by the columns that are joined to the outer query computes the aggregate for all outer rows at once. */
export function decorrelateAggregate(plan: Aggregate, demand: Demand, self: Decorrelator): Decorrelated {
  const child = self.visit(plan.child, aggregated(alsoReading(demand, plans.expressionsOf(plan))));
  const [results, added] = passingOnJoinColumns(plan.results, child);
  const groupBy = [...plan.groupBy.map((key) => withInnerColumns(key, child.standIns)), ...added];
  const grouped = { ...plan, groupBy, results: [...results, ...added], child: child.plan };
  if (plan.groupBy.length > 0 || !self.keepsEmptyGroups) return { ...child, plan: grouped };
  return withEmptyGroups(grouped, added, child.conditions, self.context);
}
