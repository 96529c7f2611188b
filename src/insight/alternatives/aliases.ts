import { logicalTextTree } from "../../planner/explain/logical-text.ts";
import type { LogicalPlan } from "../../planner/index.ts";
import type { Join } from "../../planner/logical/plan.ts";
import { plans } from "../../planner/logical/tree.ts";
import type { Side } from "../../planner/physical/strategies/join-choice.ts";
import { memoize } from "../../planner/tree/memoize.ts";
import { nodesById } from "../drawing.ts";
import { sourcesOf } from "../joins.ts";
import type { Alias } from "./hint-text.ts";

const MOST_ALIASES = 6;

/** The names that hints can see, each with the tables behind it. An alias hides the name that it stands for. */
const visibleAliases = memoize((analyzed: LogicalPlan): (Alias & { readonly tables: Set<string> })[] => {
  const nodes = [...nodesById(logicalTextTree(analyzed)).values()];
  const definitions = new Map(nodes.flatMap((node) => (node.kind === "CTERelationDef" ? [[node.id, node.child]] : [])));
  const tablesOf = (plan: LogicalPlan): string[] => [
    ...sourcesOf(plan).filter((source) => source !== "CTERelationRef"),
    ...[...new Set(plans.collect(plan, "CTERelationRef").flatMap(({ id }) => definitions.get(id) ?? []))].flatMap(
      behind,
    ),
  ];
  const behind = memoize((plan: LogicalPlan): string[] => [...new Set(tablesOf(plan))]);
  const aliases = nodes.filter((node) => node.kind === "SubqueryAlias");
  const hidden = new Set([...definitions.values(), ...aliases.map(({ child }) => child)]);
  return aliases
    .filter((alias) => !hidden.has(alias))
    .map((alias) => ({
      name: alias.nameParts.at(-1) ?? "",
      at: alias.span?.start ?? 0,
      tables: new Set(behind(alias)),
    }));
});

/** The optimizer has long dropped the aliases, so they are matched to a side by the tables that they read. */
export function likelyAliases(analyzed: LogicalPlan, join: Join, side: Side): Alias[] {
  const tables = new Set(sourcesOf(join[side]));
  const near = join.span?.start ?? 0;
  const misfit = (alias: { tables: Set<string> }): number => alias.tables.symmetricDifference(tables).size;
  return visibleAliases(analyzed)
    .filter((alias) => !alias.tables.isDisjointFrom(tables))
    .sort((a, b) => misfit(a) - misfit(b) || Math.abs(a.at - near) - Math.abs(b.at - near))
    .slice(0, MOST_ALIASES);
}
