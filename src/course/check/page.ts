import type { Course } from "../course.ts";
import { chooseFrom, collect, fail, type Problem } from "../files/problems.ts";
import { readBlock } from "../lessons/blocks.ts";
import { diagramMarkup } from "../lessons/diagrams.ts";
import { quoteFigure } from "../lessons/figures.ts";
import { readOutline, type Tag } from "../lessons/outline.ts";
import type { Page } from "../lessons/page.ts";
import { PLANNER_TABLES } from "../planner-tables.ts";
import { checkBlock } from "./blocks.ts";
import { checkLink } from "./links.ts";
import { checkMarkup, unclosedBlocks } from "./markup.ts";

export function checkPage(page: Page, course: Course): Problem[] {
  const problems: Problem[] = [];
  const outline = collect(problems, () => readOutline(page.file));
  if (!outline) return problems;
  const unclosed = unclosedBlocks(outline, page.file);
  if (unclosed.length > 0) return unclosed;
  for (const fences of outline.blocks) {
    const block = collect(problems, () => readBlock(page, fences));
    if (block) problems.push(...checkBlock(block));
  }
  for (const tag of outline.tags) {
    if (tag.name === "Figure") collect(problems, () => quoteFigure(page, tag.attributes, tag));
    if (tag.name === "Diagram") collect(problems, () => diagramMarkup(page, tag.attributes, tag));
    if (tag.name === "PlannerTable") collect(problems, () => checkPlannerTable(tag));
  }
  for (const link of outline.links) collect(problems, () => checkLink(link, page, course));
  return [...problems, ...checkMarkup(outline, page.file)];
}

function checkPlannerTable(tag: Tag): void {
  const name = tag.attributes.get("of") ?? "";
  if (PLANNER_TABLES.has(name)) return;
  fail(tag, `of: expected one of the planner's tables, found "${name}".`, chooseFrom(name, PLANNER_TABLES.keys()));
}
