import type { DroppedHint } from "../planner/context.ts";
import { physicalTextTree } from "../planner/explain/physical-text.ts";
import type { Expression } from "../planner/expressions/expression.ts";
import { printExpression } from "../planner/expressions/print.ts";
import { expressions } from "../planner/expressions/tree.ts";
import type { LogicalPlan, PhysicalPlan, QueryExecution } from "../planner/index.ts";
import type { Join } from "../planner/logical/plan.ts";
import { plans } from "../planner/logical/tree.ts";
import type { PhysicalJoin } from "../planner/physical/operators/joins.ts";
import type { JoinChoice, Side } from "../planner/physical/strategies/join-choice.ts";
import { type SizeDerivation, sizeDerivation } from "../planner/statistics/derivation.ts";
import { memoize } from "../planner/tree/memoize.ts";
import type { Span } from "../planner/tree/node.ts";
import { nodesById } from "./drawing.ts";
import { withoutIds } from "./operator-line.ts";

export interface PlannedJoin {
  /** The id of its node in the physical plan's outline. */
  readonly id: number;
  /** Finds the same join in the plan that another hint, setting or size leads to. */
  readonly key: string;
  readonly physical: PhysicalJoin;
  readonly logical: Join;
}

function leafName(leaf: LogicalPlan): string {
  if (leaf.kind === "Relation") return leaf.table.name;
  return (leaf.kind === "InMemoryRelation" && leaf.cache.name) || leaf.kind;
}

/** The tables and other leaves that a plan reads, from left to right. */
export const sourcesOf: (plan: LogicalPlan) => readonly string[] = memoize((plan) => {
  const children = plan.kind === "LogicalQueryStage" ? [plan.logical] : plans.children(plan);
  return children.length > 0 ? children.flatMap(sourcesOf) : [leafName(plan)];
});

/** A plan's joins, those of its subqueries too, in the order of its text. */
export function joinsOf(plan: PhysicalPlan): PlannedJoin[] {
  const joins = new Map<JoinChoice, PlannedJoin>();
  const seen = new Map<string, number>();
  for (const [id, node] of nodesById(physicalTextTree(plan))) {
    // A pruning subquery prints the other side of its join again.
    if (!("choice" in node) || node.logical?.kind !== "Join" || joins.has(node.choice)) continue;
    const { logical } = node;
    const shape = JSON.stringify([sourcesOf(logical.left), logical.joinType, sourcesOf(logical.right)]);
    seen.set(shape, (seen.get(shape) ?? 0) + 1);
    joins.set(node.choice, { id, key: `${shape}${seen.get(shape)}`, physical: node, logical });
  }
  return [...joins.values()];
}

/** Enough to tell a join from the others in its plan. */
export interface JoinLabel {
  readonly id: number;
  readonly operator: PhysicalJoin["kind"];
  /** What each side reads: `users`, or `users + cities`. */
  readonly names: Readonly<Record<Side, string>>;
  readonly span?: Span | undefined;
}

export function sideName(side: LogicalPlan): string {
  const sources = [...new Set(sourcesOf(side))];
  return (sources.length > 3 ? [...sources.slice(0, 2), "…"] : sources).join(" + ");
}

export function joinLabel({ id, physical, logical }: PlannedJoin): JoinLabel {
  const names = { left: sideName(logical.left), right: sideName(logical.right) };
  return { id, operator: physical.kind, names, span: logical.span };
}

export interface JoinReport extends JoinLabel {
  readonly choice: JoinChoice;
  readonly condition: string | undefined;
  readonly sizes: Readonly<Record<Side, SizeDerivation>>;
}

/** With qualifiers in the place of ids, so that `userId = userId` reads as it was written. */
function conditionText(condition: Expression): string {
  const qualified = expressions.transformUp(condition, {
    Attribute: (column) => ({ ...column, name: [...column.qualifier.slice(-1), column.name].join(".") }),
  });
  return withoutIds(printExpression(qualified));
}

export function joinReport(join: PlannedJoin): JoinReport {
  const { left, right, condition } = join.logical;
  return {
    ...joinLabel(join),
    choice: join.physical.choice,
    condition: condition && conditionText(condition),
    sizes: { left: sizeDerivation(left), right: sizeDerivation(right) },
  };
}

/** An answer about one of a plan's joins, with the list to pick another from. */
export interface AboutJoin<Answer> {
  readonly joins: readonly JoinLabel[];
  readonly index: number;
  /** Absent when the plan has no join. */
  readonly answer: Answer | undefined;
  readonly droppedHints: readonly DroppedHint[];
}

export function aboutJoin<Answer>(
  { executedPlan, droppedHints }: QueryExecution,
  wanted: number,
  ask: (join: PlannedJoin) => Answer,
): AboutJoin<Answer> {
  const joins = joinsOf(executedPlan);
  const index = wanted < joins.length ? wanted : 0;
  const join = joins[index];
  return { joins: joins.map(joinLabel), index, answer: join && ask(join), droppedHints };
}
