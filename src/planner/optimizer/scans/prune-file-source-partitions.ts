import { compile } from "../../expressions/evaluate.ts";
import type { Attribute } from "../../expressions/expression.ts";
import { allOf, conjuncts } from "../../expressions/predicates.ts";
import { deterministic } from "../../expressions/properties.ts";
import { attributeSet, references } from "../../expressions/references.ts";
import type { Filter, LogicalPlan, Relation } from "../../logical/plan.ts";
import { castValue } from "../../types/cast.ts";
import { STRING } from "../../types/data-type.ts";
import { impliedOn } from "../predicates/push-extra-predicate-through-join.ts";
import { topDown } from "../rule.ts";
import { isEvaluable } from "../support/expression-kinds.ts";
import { zip } from "../support/lists.ts";
import { filtered } from "../support/operators.ts";

export const partitionColumnsOf = ({ output: columns, table }: Relation): readonly Attribute[] =>
  columns.slice(columns.length - table.partitionColumns.length);

function prune({ condition, child }: Filter): LogicalPlan | undefined {
  if (child.kind !== "Relation" || child.partitions || child.table.partitionColumns.length === 0) return undefined;
  const columns = partitionColumnsOf(child);
  const usable = conjuncts(condition).filter(
    (part) => deterministic(part) && isEvaluable(part) && references(part).size > 0,
  );
  const test = allOf(usable.flatMap((part) => impliedOn(attributeSet(columns), part) ?? []));
  if (!test) return undefined;
  const passes = compile(test, columns);
  const partitions = (child.table.partitionValues ?? []).flatMap((texts, index) => {
    const row = zip(texts, columns).map(([text, { type }]) => castValue(text, STRING, type, "try"));
    return passes(row) === true ? [index] : [];
  });
  return filtered(conjuncts(condition), { ...child, partitions });
}

/** Tests a filter on the partition values now, so that the table's size counts only the partitions that remain. */
export const pruneFileSourcePartitions = topDown("PruneFileSourcePartitions", { Filter: prune });
