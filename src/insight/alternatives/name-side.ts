import { type LogicalPlan, PlanError, planQuery, type QueryExecution } from "../../planner/index.ts";
import { planKey } from "../../planner/logical/canonical.ts";
import { output } from "../../planner/logical/output.ts";
import { plans } from "../../planner/logical/tree.ts";
import type { Side } from "../../planner/physical/strategies/join-choice.ts";
import type { Span } from "../../planner/tree/node.ts";
import { joinsOf } from "../joins.ts";
import type { Edit, Subject } from "./edits.ts";

const TEXT_OR_COMMENT = String.raw`--.*|/\*[^]*?\*/|'[^'\n]*'|"[^"\n]*"`;
const OPENERS = new RegExp(String.raw`${TEXT_OR_COMMENT}|[()]|(?<!DISTINCT\s+)\bFROM\b\s*`, "gi");
const QUALIFIERS = new RegExp(String.raw`${TEXT_OR_COMMENT}|(?<![\w.])(\w+)\.`, "g");

/** A join's span starts at its keyword. Its left input starts after the FROM, or the bracket, that is still open there. */
function wholeJoin(source: string, { start, end }: Span): Span {
  const open = [0];
  for (const { 0: token, index } of source.slice(0, start).matchAll(OPENERS)) {
    if (token === "(") open.push(index + 1);
    else if (token === ")") open.pop();
    else if (/^f/i.test(token)) open.splice(-1, 1, index + token.length);
  }
  return { start: open.at(-1) ?? 0, end };
}

const qualifiersOf = (plan: LogicalPlan): string[] =>
  plan.kind === "SubqueryAlias" ? plan.nameParts.slice(-1) : plans.children(plan).flatMap(qualifiersOf);

/** Brackets a join under a new alias, which also takes the place of the aliases that it hides. */
function withAlias(source: string, join: LogicalPlan, span: Span, alias: string): string {
  const hidden = new Set(qualifiersOf(join).map((name) => name.toLowerCase()));
  const requalify = (text: string): string =>
    text.replace(QUALIFIERS, (token, name?: string) => (name && hidden.has(name.toLowerCase()) ? `${alias}.` : token));
  const { start, end } = wholeJoin(source, span);
  return `${requalify(source.slice(0, start))}(${source.slice(start, end)}) ${alias}${requalify(source.slice(end))}`;
}

const meaning = ({ optimized }: QueryExecution): string =>
  JSON.stringify([planKey(optimized), output(optimized).map(({ name }) => name)]);

/**
 * In SQL, a hint cannot reach a side that is itself a join until that side has a name. Gives the query with one, provided
 * that it still optimizes to the same plan.
 */
export function withNamedSide(
  { request, execution, join }: Subject,
  side: Side,
): (Subject & { edit: Edit }) | undefined {
  const written = plans
    .collect(execution.analyzed, "Join")
    .find(({ span }) => span?.start === join.logical.span?.start);
  // A join with USING stands under a Project.
  const inner = written?.[side].kind === "Project" ? written[side].child : written?.[side];
  if (request.language !== "sql" || inner?.kind !== "Join" || !inner.span) return undefined;
  let alias = "joined";
  for (let count = 2; request.source.toLowerCase().includes(alias); count++) alias = `joined${count}`;
  const renamed = { ...request, source: withAlias(request.source, inner, inner.span, alias) };
  try {
    const replanned = planQuery(renamed);
    const same = joinsOf(replanned.executedPlan).find(({ key }) => key === join.key);
    if (!same || meaning(replanned) !== meaning(execution)) return undefined;
    return { request: renamed, execution: replanned, join: same, edit: { kind: "nameSide", side, alias } };
  } catch (error) {
    if (error instanceof PlanError) return undefined;
    throw error;
  }
}
