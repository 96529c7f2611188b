import { PlanError } from "../../planner/errors.ts";
import { planQuery, planText, type QueryExecution, type QueryRequest } from "../../planner/index.ts";
import { isJoin, type PhysicalJoin } from "../../planner/physical/operators/joins.ts";
import { physicalPlans } from "../../planner/physical/tree.ts";
import { formatBytes } from "../../planner/statistics/format.ts";
import { chooseFrom, fail, type Place } from "../files/problems.ts";
import { type Block, blockRequests, findBlock } from "./blocks.ts";
import type { Page } from "./page.ts";

/** A block's query, planned. */
export interface Planned {
  readonly execution: QueryExecution;
  /** Spark's text for the phase that the block shows. */
  readonly text: string;
}

/** One figure of a plan. `detail` is what follows the dot in `size.users` or `join.2`. */
type Figure = (planned: Planned, detail: string | undefined) => string | undefined;

function countOf(operator: string | undefined, text: string): string | undefined {
  const names = Array.from(text.matchAll(/^[ :+-]*(?:\*\(\d+\) )?'?(\w+)/gm), (match) => match[1]);
  return operator && String(names.filter((name) => name === operator).length);
}

const operators =
  (name: string): Figure =>
  ({ execution }) =>
    countOf(name, planText(execution));

const ofJoins =
  (read: (join: PhysicalJoin) => string): Figure =>
  ({ execution }, position) => {
    const values = physicalPlans.flatten(execution.executedPlan).filter(isJoin).map(read);
    return position === undefined ? values.join(", ") || "none" : values[Number(position) - 1];
  };

/** What a block can claim and prose can quote. */
export const FIGURES = new Map<string, Figure>([
  ["join", ofJoins((join) => join.kind)],
  ["buildSide", ofJoins((join) => join.choice.build?.side ?? "none")],
  ["leftSize", ofJoins((join) => formatBytes(join.choice.facts.left.sizeInBytes))],
  ["rightSize", ofJoins((join) => formatBytes(join.choice.facts.right.sizeInBytes))],
  ["exchanges", operators("Exchange")],
  ["broadcasts", operators("BroadcastExchange")],
  ["sorts", operators("Sort")],
  ["pipelines", ({ execution }) => String(new Set(planText(execution).match(/\*\(\d+\)/g)).size)],
  ["count", ({ text }, operator) => countOf(operator, text)],
  ["threshold", ({ execution }) => formatBytes(execution.context.settings.broadcastThreshold)],
  [
    "size",
    ({ execution }, name) => {
      const table = execution.context.catalog.tables.get(name?.toLowerCase() ?? "");
      return table && formatBytes(table.sizeInBytes);
    },
  ],
]);

export function planBlock(request: QueryRequest, { options }: Block): Planned | PlanError {
  try {
    const execution = planQuery(request);
    return { execution, text: planText(execution, options.phase) };
  } catch (error) {
    if (error instanceof PlanError) return error;
    throw error;
  }
}

export function figureOf(planned: Planned, name: string, place: Place, otherNames: readonly string[] = []): string {
  const [head = "", detail] = name.split(".");
  const figure = FIGURES.get(head);
  if (!figure) {
    fail(place, `Expected a figure's name, found "${name}".`, chooseFrom(head, [...FIGURES.keys(), ...otherNames]));
  }
  return (
    figure(planned, detail) ??
    fail(
      place,
      `Expected a figure that this plan has, found "${name}".`,
      "After the dot, name a table (size.users), an operator (count.Filter) or a join counted from the top (join.2).",
    )
  );
}

/** The value of `<Figure of="block" name="figure" />`. */
export function quoteFigure(page: Page, attributes: ReadonlyMap<string, string>, place: Place): string {
  const [id, name] = [attributes.get("of"), attributes.get("name")];
  if (id === undefined || name === undefined || attributes.size > 2) {
    const found = [...attributes.keys()].join(" and ") || "neither";
    fail(place, `Expected the attributes of and name, found ${found}.`, 'Write <Figure of="ID" name="exchanges" />.');
  }
  const block = findBlock(page, id, place);
  const [planned] = blockRequests(block).map(({ request }) => planBlock(request, block));
  if (planned && !(planned instanceof PlanError)) return figureOf(planned, name, place);
  return fail(place, `Expected block "${id}" to have a plan, found ${planned?.condition}.`, "Correct its query.");
}
