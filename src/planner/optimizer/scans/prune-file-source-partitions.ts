import type { Table } from "../../catalog/table.ts";
import { PlanError } from "../../errors.ts";
import { compile } from "../../expressions/evaluate.ts";
import type { Attribute, Expression } from "../../expressions/expression.ts";
import { allOf, conjuncts } from "../../expressions/predicates.ts";
import { deterministic } from "../../expressions/properties.ts";
import { attributeSet, references } from "../../expressions/references.ts";
import type { Filter, LogicalPlan, Relation } from "../../logical/plan.ts";
import { plans } from "../../logical/tree.ts";
import { castValue } from "../../types/cast.ts";
import { STRING } from "../../types/data-type.ts";
import { impliedOn } from "../predicates/push-extra-predicate-through-join.ts";
import { rule } from "../rule.ts";
import { isEvaluable } from "../support/expression-kinds.ts";
import { zip } from "../support/lists.ts";
import { filtered } from "../support/operators.ts";

export const partitionColumnsOf = ({ output: columns, table }: Relation): readonly Attribute[] =>
  columns.slice(columns.length - table.partitionColumns.length);

/** With no partitions to keep, the table would count as empty, and be broadcast whatever its declared size. */
const undeclaredPartitions = ({ name }: Table, condition: Expression): PlanError =>
  new PlanError(
    "NOT_MODELLED",
    `The size of ${name} under this filter depends on its partitions. Declare them with ALTER TABLE ${name} ADD PARTITION (…).`,
    condition.span,
  );

function prune({ condition, child }: Filter, mayBeJoined: boolean): LogicalPlan | undefined {
  if (child.kind !== "Relation" || child.partitions || child.table.partitionColumns.length === 0) return undefined;
  const columns = partitionColumnsOf(child);
  const usable = conjuncts(condition).filter(
    (part) => deterministic(part) && isEvaluable(part) && references(part).size > 0,
  );
  const test = allOf(usable.flatMap((part) => impliedOn(attributeSet(columns), part) ?? []));
  if (!test) return undefined;
  const { table } = child;
  if (!table.partitionValues && table.sizeInBytes > 0 && mayBeJoined) throw undeclaredPartitions(table, test);
  const passes = compile(test, columns);
  const partitions = (table.partitionValues ?? []).flatMap((texts, index) => {
    const row = zip(texts, columns).map(([text, { type }]) => castValue(text, STRING, type, "try"));
    return passes(row) === true ? [index] : [];
  });
  return filtered(conjuncts(condition), { ...child, partitions });
}

/** Tests a filter on the partition values now, so that the table's size counts only the partitions that remain. */
export const pruneFileSourcePartitions = rule("PruneFileSourcePartitions", (root, { scope }) => {
  const mayBeJoined =
    scope !== "query" || plans.contains(root, "Join") || plans.containsExpression(root, "Exists", "InSubquery");
  return plans.transformDown(root, { Filter: (plan) => prune(plan, mayBeJoined) });
});
