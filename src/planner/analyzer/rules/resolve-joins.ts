import type { PlanContext } from "../../context.ts";
import { PlanError } from "../../errors.ts";
import { alias, equalTo } from "../../expressions/build.ts";
import type { Attribute, NamedExpression } from "../../expressions/expression.ts";
import { allOf } from "../../expressions/predicates.ts";
import { project } from "../../logical/build.ts";
import { output, outputSet } from "../../logical/output.ts";
import type { Join, LateralJoin, LogicalPlan } from "../../logical/plan.ts";
import { changedColumns, replaceAttributes } from "../../logical/rewrite-attributes.ts";
import type { UnresolvedLateralJoin, UnresolvedUsingJoin } from "../../logical/unresolved.ts";
import { nearMatches } from "../../near-matches.ts";
import type { Span } from "../../tree/node.ts";
import { coerce } from "../coercion/index.ts";
import { namesOf, resolveExpression } from "../expressions/resolve-expression.ts";
import { resolveSubqueryPlan } from "../expressions/resolve-subquery.ts";
import { columnsNamed } from "../names/columns.ts";
import { hiddenColumns } from "../names/hidden-columns.ts";
import { resolveChild, type Scope } from "../scope.ts";
import { finish } from "./finish.ts";

/** A DataFrame's condition holds columns by id. Those that only the right side had follow it to their new ids. */
function followRenewedColumns(plan: Join, left: LogicalPlan, right: LogicalPlan): Join {
  if (plan.right.kind !== "Analyzed") return plan;
  const renewed = [...changedColumns(output(plan.right), output(right))];
  return replaceAttributes(plan, new Map(renewed.filter(([id]) => !outputSet(left).has(id))));
}

export function resolveJoin(plan: Join, scope: Scope): LogicalPlan {
  const left = scope.resolve(plan.left, scope);
  const right = scope.resolve(plan.right, scope);
  const join = { ...followRenewedColumns(plan, left, right), left, right };
  const condition = join.condition && resolveExpression(join.condition, namesOf([left, right], scope));
  return finish({ ...join, condition });
}

export function resolveLateralJoin(plan: UnresolvedLateralJoin, scope: Scope): LogicalPlan {
  const child = resolveChild(plan, scope);
  const subquery = resolveSubqueryPlan(plan.lateral, namesOf([child], scope));
  const join: LateralJoin = {
    kind: "LateralJoin",
    child,
    subquery: { kind: "LateralSubquery", ...subquery },
    subqueryOutput: output(subquery.plan),
    joinType: plan.joinType,
    condition: plan.condition && resolveExpression(plan.condition, namesOf([child, subquery.plan], scope)),
    span: plan.span,
  };
  return finish(join);
}

function keyColumn(name: string, input: LogicalPlan, side: string, span: Span | undefined): Attribute {
  const [column] = columnsNamed(output(input), name);
  if (column) return column;
  const suggestions = nearMatches(
    name,
    output(input).map((candidate) => candidate.name),
  );
  const message = `A join on the shared column \`${name}\` needs it on both sides, and the ${side} side has none.`;
  throw new PlanError("UNRESOLVED_USING_COLUMN_FOR_JOIN", message, span, suggestions);
}

type KeyPair = readonly [left: Attribute, right: Attribute];

/** Each pair of keys shows as one column, from the side whose rows are all kept. The others are hidden. */
function mergeKeys(join: Join, pairs: readonly KeyPair[], context: PlanContext): LogicalPlan {
  const joined = outputSet(join);
  const leftKeys = pairs.flatMap(([left]) => joined.get(left.id) ?? []);
  const rightKeys = pairs.flatMap(([, right]) => joined.get(right.id) ?? []);
  const keyIds = new Set(pairs.flat().map(({ id }) => id));
  const select = (shown: readonly NamedExpression[], hidden: readonly Attribute[]): LogicalPlan => ({
    ...project([...shown, ...output(join).filter(({ id }) => !keyIds.has(id))], join),
    hidden: [...hidden, ...hiddenColumns(join)],
  });
  if (join.joinType === "RightOuter") return select(rightKeys, leftKeys);
  if (join.joinType !== "FullOuter") return select(leftKeys, rightKeys);
  const either = leftKeys.map((left, index) => {
    const args = [left, ...rightKeys.slice(index, index + 1)];
    return alias(coerce({ kind: "Coalesce", args }, context), left.name, context.nextId());
  });
  return select(either, [...leftKeys, ...rightKeys]);
}

/** Spark's ResolveNaturalAndUsingJoin. */
export function resolveUsingJoin(plan: UnresolvedUsingJoin, scope: Scope): LogicalPlan {
  const { joinType, span } = plan;
  const left = scope.resolve(plan.left, scope);
  const right = scope.resolve(plan.right, scope);
  const shared = (): string[] =>
    [...new Set(output(left).map(({ name }) => name))].filter((name) => columnsNamed(output(right), name).length > 0);
  const pairs = (plan.columns ?? shared()).map(
    (name): KeyPair => [keyColumn(name, left, "left", span), keyColumn(name, right, "right", span)],
  );
  const condition = allOf(pairs.map(([a, b]) => coerce({ ...equalTo(a, b), span }, scope.context)));
  return mergeKeys({ kind: "Join", left, right, joinType, condition, hint: {}, span }, pairs, scope.context);
}
