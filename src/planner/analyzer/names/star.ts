import type { PlanContext } from "../../context.ts";
import { notModelled, PlanError } from "../../errors.ts";
import type { Expression } from "../../expressions/expression.ts";
import { dataType } from "../../expressions/properties.ts";
import type { Star } from "../../expressions/unresolved.ts";
import { output } from "../../logical/output.ts";
import type { LogicalPlan } from "../../logical/plan.ts";
import { nearMatches } from "../../near-matches.ts";
import { unresolvedColumn } from "../checks/unresolved-column.ts";
import { endsWithName, lookupIn } from "./columns.ts";
import { hiddenColumns } from "./hidden-columns.ts";

function expandTarget({ target, span }: Star, inputs: readonly LogicalPlan[], context: PlanContext): Expression[] {
  const columns = inputs.flatMap(output);
  if (target.length === 0) return columns;
  const ofTable = [...inputs.flatMap(hiddenColumns), ...columns].filter(({ qualifier }) =>
    endsWithName(qualifier, target),
  );
  if (ofTable.length > 0) return ofTable;

  const written = target.join(".");
  const child = lookupIn(inputs, context)({ kind: "UnresolvedAttribute", nameParts: target, span });
  if (!child) {
    const tables = columns.flatMap(({ qualifier }) => qualifier.slice(-1));
    const message = `\`${written}.*\` needs a table or a struct column called \`${written}\`, and there is none here.`;
    throw new PlanError("CANNOT_RESOLVE_STAR_EXPAND", message, span, nearMatches(written, tables));
  }
  const type = dataType(child);
  if (type.kind !== "struct") {
    const message = `\`${written}.*\` needs a table or a struct, and \`${written}\` is neither.`;
    throw new PlanError("STAR_NEEDS_STRUCT", message, span);
  }
  return type.fields.map((_, ordinal) => ({ kind: "GetStructField", child, ordinal, span }));
}

/** The columns of `*` or `t.*`, or the fields of `s.*`. */
export function expandStar(star: Star, inputs: readonly LogicalPlan[], context: PlanContext): Expression[] {
  const expanded = expandTarget(star, inputs, context);
  if (!star.except) return expanded;
  const excluded = new Set<number>();
  for (const name of star.except) {
    const nameParts = name.nameParts.length === 1 ? [...star.target, ...name.nameParts] : name.nameParts;
    const column = lookupIn(inputs, context)({ ...name, nameParts });
    if (!column) throw unresolvedColumn(name, inputs);
    if (column.kind !== "Attribute") throw notModelled("EXCEPT with a nested field", name.span);
    if (excluded.has(column.id)) {
      throw new PlanError("EXCEPT_OVERLAPPING_COLUMNS", `EXCEPT names \`${column.name}\` twice.`, name.span);
    }
    excluded.add(column.id);
  }
  return expanded.filter((column) => column.kind !== "Attribute" || !excluded.has(column.id));
}
