import { notModelled, PlanError } from "../../errors.ts";
import type { UnresolvedAttribute } from "../../expressions/unresolved.ts";
import { output } from "../../logical/output.ts";
import type { LogicalPlan } from "../../logical/plan.ts";
import { plans } from "../../logical/tree.ts";
import { nearMatches } from "../../near-matches.ts";
import { columnsNamed, endsWithName, qualifiedName } from "../names/columns.ts";

const MOST_LISTED = 12;

/** The likeliest cause, where the plan shows one. */
function diagnose({ nameParts }: UnresolvedAttribute, inputs: readonly LogicalPlan[]): string {
  const columns = inputs.flatMap(output);
  const table = nameParts.slice(0, -1);
  const below = inputs.flatMap(plans.flatten);
  const candidates = columns.filter(({ qualifier }) => endsWithName(qualifier, table));
  if (table.length > 0 && candidates.length === 0) {
    const renamed = below.find(
      (plan) =>
        plan.kind === "SubqueryAlias" &&
        plan.child.kind === "SubqueryAlias" &&
        endsWithName(plan.child.nameParts, table),
    );
    if (renamed?.kind === "SubqueryAlias") {
      return `\`${table.join(".")}\` has the alias \`${renamed.nameParts.join(".")}\`, and answers only to that.`;
    }
  }
  const dropper = below.find(
    (plan) =>
      (plan.kind === "Aggregate" || plan.kind === "Project") &&
      columnsNamed(output(plan.child), nameParts.at(-1) ?? "").some(({ qualifier }) => endsWithName(qualifier, table)),
  );
  if (dropper?.kind === "Aggregate") return "After grouping, only the grouping keys and aggregates are left.";
  if (dropper) return "An earlier select list leaves it out.";
  if (columns.length === 0) return "No table is in reach. If it is text, put it in single quotes.";
  if (candidates.length === 0) return `No table here is called \`${table.join(".")}\`.`;
  const listed = [...new Set(candidates.map(({ name }) => name))];
  const advice = table.length === 0 ? " If you meant text, put it in single quotes." : "";
  return `The columns are ${listed.slice(0, MOST_LISTED).join(", ")}${listed.length > MOST_LISTED ? " and more" : ""}.${advice}`;
}

export function unresolvedColumn(name: UnresolvedAttribute, inputs: readonly LogicalPlan[]): PlanError {
  const columns = inputs.flatMap(output);
  if (name.nameParts.includes("_metadata")) return notModelled("the _metadata column of files", name.span);
  const near = nearMatches(
    name.nameParts.at(-1) ?? "",
    columns.map((column) => column.name),
  );
  const suggestions =
    name.nameParts.length > 1 ? near.flatMap((match) => columnsNamed(columns, match).map(qualifiedName)) : near;
  return new PlanError(
    `UNRESOLVED_COLUMN.${columns.length > 0 ? "WITH" : "WITHOUT"}_SUGGESTION`,
    `There is no column called \`${name.nameParts.join(".")}\` here. ${diagnose(name, inputs)}`,
    name.span,
    suggestions,
  );
}
