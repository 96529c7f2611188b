import { PlanError } from "../../planner/errors.ts";
import { parseBytes } from "../../planner/settings/bytes.ts";
import { SETTINGS } from "../../planner/settings/definitions.ts";
import { formatBytes } from "../../planner/statistics/format.ts";
import { chooseFrom, collect, fail, type Place, type Problem, problemAt } from "../files/problems.ts";
import type { Claim } from "../lessons/block-options.ts";
import { type Block, blockRequests } from "../lessons/blocks.ts";
import { figureOf, type Planned, planBlock } from "../lessons/figures.ts";

/** Plans each tab of a block, and holds each to every claim. */
export function checkBlock(block: Block): Problem[] {
  const problems = checkControls(block);
  const expectedError = block.options.claims.find(({ name }) => name === "error")?.value;
  for (const { request, ...tab } of blockRequests(block)) {
    const planned = planBlock(request, block);
    const claimPlace = block.options.use === undefined ? tab : block;
    if (!(planned instanceof PlanError)) {
      for (const claim of block.options.claims) collect(problems, () => checkClaim(claim, planned, claimPlace));
    } else if (expectedError === undefined) {
      const linesBefore = request.source.slice(0, planned.span?.start ?? 0).split("\n").length;
      const place = planned.span ? { ...tab, line: (tab.line ?? 0) + linesBefore } : claimPlace;
      problems.push(problemAt(place, `Expected a plan, found ${errorText(planned)}`, errorFix(planned, block)));
    } else if (!`${planned.condition}.`.startsWith(`${expectedError}.`)) {
      const fix = `Change the query, or write expect.error=${planned.condition}.`;
      problems.push(problemAt(claimPlace, `expect.error: expected ${expectedError}, found ${errorText(planned)}`, fix));
    }
  }
  return problems;
}

function errorText({ condition, message }: PlanError): string {
  return `${condition}: ${message}`;
}

function errorFix({ condition, suggestions: [nearest] }: PlanError, { catalog }: Block): string {
  const onPurpose = `If the error is the point, add expect.error=${condition.split(".")[0]} after live.`;
  if (nearest !== undefined) return `Did you mean ${nearest}? ${onPurpose}`;
  if (condition !== "TABLE_OR_VIEW_NOT_FOUND") return `Change the query or its settings. ${onPurpose}`;
  const tables = catalog.tables.map(({ name }) => name).join(", ");
  return `This block's catalog has ${tables}. Declare the table in content/catalogs/, or add catalog=NAME after live.`;
}

function checkClaim({ name, value }: Claim, planned: Planned, place: Place): void {
  if (name === "error") fail(place, `expect.error: expected ${value}, found a plan.`, "Remove the claim.");
  if (name === "contains" || name === "lacks") {
    // Ids differ from run to run in Spark, so no claim may rest on one.
    const text = planned.text.replace(/#\d+L?/g, "");
    if (text.includes(value) === (name === "contains")) return;
    const message = `expect.${name}: expected a plan ${name === "lacks" ? "without" : "with"} "${value}", found:`;
    fail(
      place,
      `${message}\n${text.trimEnd().replace(/^/gm, "    ")}`,
      "Change the query, or the claim and its prose.",
    );
  }
  const found = figureOf(planned, name, place, ["error", "contains", "lacks"]);
  if (comparable(found) === comparable(value)) return;
  const corrected = `expect.${name}=${found.replaceAll(" ", "")}`;
  fail(
    place,
    `expect.${name}: expected ${value}, found ${found}.`,
    `Change the query, sizes or settings, or write ${corrected} and correct the prose.`,
  );
}

/** 10MB equals 10.0 MiB, and spaces and case do not count. */
function comparable(list: string): string {
  const items = list.split(",").map((item) => {
    const bytes = /b\s*$/i.test(item) ? parseBytes(item) : undefined;
    return bytes === undefined ? item.trim() : formatBytes(bytes);
  });
  return items.join().toLowerCase();
}

function checkControls(block: Block): Problem[] {
  const known = [...block.catalog.tables.map(({ name }) => name), ...Object.values(SETTINGS).map(({ key }) => key)];
  return (block.options.controls ?? [])
    .filter((name) => !known.includes(name))
    .map((name) =>
      problemAt(block, `controls: expected a table or setting, found "${name}".`, chooseFrom(name, known)),
    );
}
