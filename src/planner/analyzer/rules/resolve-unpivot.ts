import { PlanError } from "../../errors.ts";
import { attribute, literal } from "../../expressions/build.ts";
import type { Expression, NamedExpression } from "../../expressions/expression.ts";
import { toAttribute, unaliased } from "../../expressions/named.ts";
import { dataType } from "../../expressions/properties.ts";
import { referencesOf } from "../../expressions/references.ts";
import { output } from "../../logical/output.ts";
import type { LogicalPlan } from "../../logical/plan.ts";
import type { Unpivot } from "../../logical/unresolved.ts";
import { STRING } from "../../types/data-type.ts";
import { castTo, columnFor, typeNames } from "../expressions/casts.ts";
import { resolveSelectList } from "../expressions/select-list.ts";
import { resolveChild, type Scope } from "../scope.ts";

/** An Expand that gives one row for each set of value columns. */
export function resolveUnpivot(plan: Unpivot, scope: Scope): LogicalPlan {
  const { context } = scope;
  const { span, valueColumns } = plan;
  const child = resolveChild(plan, scope);
  const resolve = (list: readonly Expression[]): readonly NamedExpression[] =>
    resolveSelectList(list, child, scope).columns;
  const allBut = (used: readonly Expression[]): readonly NamedExpression[] => {
    const taken = referencesOf(used);
    return output(child).filter(({ id }) => !taken.has(id));
  };
  const writtenIds = plan.ids && resolve(plan.ids);
  const sets = plan.values?.map(resolve) ?? allBut(writtenIds ?? []).map((column) => [column]);
  const ids = writtenIds ?? allBut(sets.flat());
  if (sets.length === 0)
    throw new PlanError("UNPIVOT_REQUIRES_VALUE_COLUMNS", "There is no column left to unpivot.", span);
  if (sets.some(({ length }) => length !== valueColumns.length)) {
    throw new PlanError(
      "UNPIVOT_VALUE_SIZE_MISMATCH",
      `Each set of columns to unpivot must have ${valueColumns.length}.`,
      span,
    );
  }

  const values = valueColumns.map((name, index) => {
    const sources = sets.flatMap((set) => set[index] ?? []);
    const column = columnFor(name, sources, context);
    if (column) return column;
    throw new PlanError(
      "UNPIVOT_VALUE_DATA_TYPE_MISMATCH",
      `The columns to unpivot mix ${typeNames(sources.map(dataType))}. Cast them to one type.`,
      span,
    );
  });
  const projections = sets.map((set, position) => [
    ...ids.map(unaliased),
    literal(plan.labels[position] ?? set.map(({ name }) => name).join("_"), STRING),
    ...set.map((source, index) => castTo(unaliased(source), values[index]?.type ?? STRING, context)),
  ]);
  const label = attribute(plan.nameColumn, context.nextId(), STRING, false);
  return { kind: "Expand", projections, output: [...ids.map(toAttribute), label, ...values], child, span };
}
