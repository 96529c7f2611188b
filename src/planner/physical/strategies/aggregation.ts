import type { PlanContext } from "../../context.ts";
import { semanticKey } from "../../expressions/canonical.ts";
import type { AggregateMode, Attribute, NamedExpression } from "../../expressions/expression.ts";
import { toAttribute } from "../../expressions/named.ts";
import { foldable } from "../../expressions/properties.ts";
import { replaceOutermost } from "../../optimizer/support/aliases.ts";
import { partition } from "../../optimizer/support/lists.ts";
import type { Settings } from "../../settings/settings.ts";
import { isNested } from "../../types/type-properties.ts";
import type { PhysicalAggregate } from "../operators/aggregates.ts";
import type { PhysicalPlan } from "../plan.ts";
import { type AggregateParts, aggregateParts, type Computation, computation, namedKey } from "./aggregate-parts.ts";
import type { Strategy } from "./strategy.ts";

/** One logical Aggregate becomes two operators, or four with DISTINCT, so that few rows need to be shuffled. */
export const aggregation: Strategy = {
  name: "Aggregation",
  apply(plan, planner) {
    if (plan.kind !== "Aggregate") return undefined;
    const parts = aggregateParts(plan, planner.context);
    const phases = parts.computations.some(({ call }) => call.distinct)
      ? withOneDistinct(parts, planner.context)
      : withoutDistinct(parts);
    return phases.reduce(
      (child, phase) => operatorFor(phase, child, planner.context.settings),
      planner.plan(plan.child),
    );
  },
};

interface Phase {
  readonly groupBy: readonly NamedExpression[];
  readonly computations: readonly Computation[];
  /** Whether it must see all the rows of a group. */
  readonly clustered?: boolean;
  /** Absent for a phase that hands on its keys and buffers. */
  readonly results?: readonly NamedExpression[];
  readonly aggregateAttributes?: readonly Attribute[];
}

/** A FILTER clause is spent once the input rows have been read. */
const inPhase = (phase: AggregateMode, computations: readonly Computation[]): Computation[] =>
  computations.map(({ call, ...columns }) => ({
    ...columns,
    call: { ...call, phase, filter: phase === "partial" ? call.filter : undefined },
  }));

/** Each task boils its own rows down to one per group. Only those travel, to be merged where the group meets. */
function withoutDistinct({ keys, computations, results }: AggregateParts): Phase[] {
  const aggregateAttributes = computations.flatMap(({ state }) => state);
  return [
    { groupBy: keys, computations: inPhase("partial", computations), aggregateAttributes },
    { groupBy: keys.map(toAttribute), computations: inPhase("final", computations), clustered: true, results },
  ];
}

/**
 * Partial counts of distinct values cannot be added up, as two tasks may have seen the same value. So the first two
 * phases group by that value as well, which removes its duplicates, and the last two aggregate as usual.
 * The optimizer has rewritten any query whose DISTINCT calls have different arguments.
 */
function withOneDistinct({ keys, computations, results }: AggregateParts, context: PlanContext): Phase[] {
  const [distinct, regular] = partition(computations, ({ call }) => call.distinct);
  const values = distinct[0]?.call.args.filter((arg) => !foldable(arg)) ?? [];
  const named = values.map((value) => namedKey(value, context, false));
  const columns = new Map(named.map((value, index) => [semanticKey(values[index] ?? value), toAttribute(value)]));
  const overColumns = distinct.map(({ call, result }) => {
    const args = call.args.map((arg) => replaceOutermost(arg, (part) => columns.get(semanticKey(part))));
    return { ...computation({ ...call, args }, context), result };
  });
  const groups = keys.map(toAttribute);
  return [
    { groupBy: [...keys, ...named], computations: inPhase("partial", regular) },
    {
      groupBy: [...groups, ...named.map(toAttribute)],
      computations: inPhase("partialMerge", regular),
      clustered: true,
    },
    { groupBy: groups, computations: [...inPhase("partialMerge", regular), ...inPhase("partial", overColumns)] },
    { groupBy: groups, computations: inPhase("final", [...regular, ...overColumns]), clustered: true, results },
  ];
}

export const hasFixedWidth = ({ type }: Attribute): boolean =>
  type.kind !== "string" && type.kind !== "binary" && !isNested(type);

/**
 * Spark's fast hash map updates each group's state in place, so that state must have a fixed width. Functions that
 * keep a JVM object, like `collect_list`, get a slower map. Anything else, like `max` of a string, has to sort.
 */
function algorithmFor(computations: readonly Computation[], settings: Settings): PhysicalAggregate["kind"] {
  if (computations.every(({ state }) => state.every(hasFixedWidth))) return "HashAggregate";
  const keepsObjects = computations.some(({ call }) => call.fn.implementation === "object");
  return keepsObjects && settings.objectHashAggregate ? "ObjectHashAggregate" : "SortAggregate";
}

function operatorFor(phase: Phase, child: PhysicalPlan, settings: Settings): PhysicalPlan {
  const { groupBy, computations } = phase;
  const buffers = computations.map(({ buffer }) => buffer);
  return {
    kind: algorithmFor(computations, settings),
    groupBy,
    aggregates: computations.map(({ call }) => call),
    buffers,
    aggregateAttributes: phase.aggregateAttributes ?? computations.map(({ result }) => result),
    results: phase.results ?? [...groupBy.map(toAttribute), ...buffers.flat()],
    clusterBy: phase.clustered ? groupBy : undefined,
    child,
  };
}
