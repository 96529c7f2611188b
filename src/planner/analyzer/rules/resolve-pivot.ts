import type { PlanContext } from "../../context.ts";
import { PlanError } from "../../errors.ts";
import { alias, compare, literal } from "../../expressions/build.ts";
import { evaluate } from "../../expressions/evaluate.ts";
import type { Expression, NamedExpression } from "../../expressions/expression.ts";
import { aggregateCall, call } from "../../expressions/functions/index.ts";
import { toAttribute } from "../../expressions/named.ts";
import { dataType, foldable } from "../../expressions/properties.ts";
import { referencesOf } from "../../expressions/references.ts";
import { generatedName, sqlText } from "../../expressions/sql-name.ts";
import { expressions } from "../../expressions/tree.ts";
import { aggregate, project } from "../../logical/build.ts";
import { output } from "../../logical/output.ts";
import type { LogicalPlan } from "../../logical/plan.ts";
import type { Pivot } from "../../logical/unresolved.ts";
import { BOOLEAN, INT, STRING, VOID } from "../../types/data-type.ts";
import { coerce } from "../coercion/index.ts";
import { sessionCast } from "../expressions/casts.ts";
import { hasAggregate, mapColumn } from "../expressions/kinds.ts";
import {
  namesOf,
  resolveExpression,
  resolveKeepingAliases,
  withoutAliases,
} from "../expressions/resolve-expression.ts";
import { nameColumn } from "../expressions/select-list.ts";
import { resolveChild, type Scope } from "../scope.ts";
import { finish } from "./finish.ts";

/** A pivot with its parts resolved. Values and aggregates keep their aliases. */
interface Parts extends Omit<Pivot, "groupBy"> {
  readonly groupBy: readonly NamedExpression[];
}

/** The types that fit the fixed-width buffer of `pivotfirst`. */
const FIXED_WIDTH = new Set(["boolean", "tinyint", "smallint", "int", "bigint", "float", "double", "decimal"]);

function columnName(value: Expression, computed: Expression, { aggregates }: Parts, context: PlanContext): string {
  const label = value.kind === "Alias" ? value.name : String(evaluate(sessionCast(value, STRING, context)));
  if (aggregates.length === 1) return label;
  return `${label}_${computed.kind === "Alias" ? computed.name : generatedName(computed)}`;
}

const valueFor = (value: Expression, { column }: Parts, context: PlanContext): Expression =>
  coerce(sessionCast(withoutAliases(value), dataType(column), context), context);

/** Aggregates by group and pivot value, then gathers each group's results into an array and spreads that. */
function pivotInTwoSteps(parts: Parts, context: PlanContext): LogicalPlan {
  const { groupBy, column, values, aggregates, child } = parts;
  const pivotColumn = column.kind === "Attribute" ? column : alias(column, "__pivot_col", context.nextId());
  const partial = aggregates.map((computed) => alias(computed, sqlText(computed), context.nextId()));
  const keys = [...groupBy, pivotColumn];
  const first = finish(
    aggregate(
      keys.map(withoutAliases),
      [...keys, ...partial.map((result) => mapColumn(result, withoutAliases))],
      child,
    ),
  );

  const constants = values.map((value) => literal(evaluate(valueFor(value, parts, context)), dataType(column)));
  const arrays = partial.map((result) => {
    const gathered = aggregateCall(
      "pivotfirst",
      [toAttribute(pivotColumn), toAttribute(result), ...constants],
      context,
    );
    return alias(gathered, `__pivot_${sqlText(result)}`, context.nextId());
  });
  const groups = groupBy.map(toAttribute);
  const spread = values.flatMap((value, position) =>
    arrays.map((array, index) => {
      const cell = call("getarrayitem", toAttribute(array), literal(position, INT));
      return alias(cell, columnName(value, aggregates[index] ?? array, parts, context), context.nextId());
    }),
  );
  return project([...groups, ...spread], aggregate(groups, [...groups, ...arrays], first));
}

/** One aggregate for each value, which sees null in the rows of the other values. */
function pivotByConditions(parts: Parts, context: PlanContext): LogicalPlan {
  const { groupBy, column, values, aggregates, child } = parts;
  const results = values.flatMap((value) => {
    const condition = compare("<=>", column, valueFor(value, parts, context));
    const onlyMatching = (whenTrue: Expression): Expression =>
      coerce({ kind: "If", condition, whenTrue, whenFalse: literal(null, VOID) }, context);
    return aggregates.map((computed) => {
      const filtered = expressions.transformUp(withoutAliases(computed), {
        AggregateCall: (written) => {
          const picksRow = written.fn.name === "first" || written.fn.name === "last";
          const args = picksRow
            ? [...written.args.slice(0, 1).map(onlyMatching), literal(true, BOOLEAN)]
            : written.args.map(onlyMatching);
          return { ...written, args, resultId: context.nextId() };
        },
      });
      return alias(filtered, columnName(value, computed, parts, context), context.nextId());
    });
  });
  return finish(aggregate(groupBy.map(withoutAliases), [...groupBy, ...results], child));
}

export function resolvePivot(plan: Pivot, scope: Scope): LogicalPlan {
  const { context } = scope;
  const child = resolveChild(plan, scope);
  const names = namesOf([child], scope);
  const column = resolveExpression(plan.column, names);
  const values = plan.values.map((value) => resolveKeepingAliases(value, names));
  const aggregates = plan.aggregates.map((computed) => resolveKeepingAliases(computed, names));

  const variable = values.find((value) => !foldable(withoutAliases(value)));
  if (variable)
    throw new PlanError("NON_LITERAL_PIVOT_VALUES", "The values of a pivot must be constants.", variable.span);
  const plain = aggregates.find((computed) => !hasAggregate(computed));
  if (plain) throw new PlanError("PIVOT_NEEDS_AGGREGATE", "A pivot computes aggregates, such as sum(…).", plain.span);

  const used = referencesOf([column, ...aggregates]);
  const groupBy =
    plan.groupBy?.map((key) => nameColumn(resolveKeepingAliases(key, names), key, context)) ??
    output(child).filter(({ id }) => !used.has(id));
  const parts = { ...plan, groupBy, column, values, aggregates, child };
  const fits = aggregates.every((computed) => FIXED_WIDTH.has(dataType(computed).kind));
  return fits ? pivotInTwoSteps(parts, context) : pivotByConditions(parts, context);
}
