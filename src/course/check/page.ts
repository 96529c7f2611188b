import type { Code } from "mdast";
import { builtInComponents } from "../astro/built-in.ts";
import type { Course } from "../course.ts";
import { chooseFrom, collect, type Problem, problemAt } from "../files/problems.ts";
import { readBlock } from "../lessons/blocks.ts";
import { diagramMarkup } from "../lessons/diagrams.ts";
import { optionsOf } from "../lessons/fences.ts";
import { quoteFigure } from "../lessons/figures.ts";
import { type Outline, placeOf, readOutline } from "../lessons/outline.ts";
import type { Page } from "../lessons/page.ts";
import { checkBlock } from "./blocks.ts";
import { checkLink } from "./links.ts";

export function checkPage(page: Page, course: Course): Problem[] {
  const problems: Problem[] = [];
  const outline = collect(problems, () => readOutline(page.file));
  if (!outline) return problems;
  for (const fences of outline.blocks) {
    const block = collect(problems, () => readBlock(page, fences));
    if (block) problems.push(...checkBlock(block));
  }
  for (const tag of outline.tags) {
    if (tag.name === "Figure") collect(problems, () => quoteFigure(page, tag.attributes, tag));
    if (tag.name === "Diagram") collect(problems, () => diagramMarkup(page, tag.attributes, tag));
  }
  for (const link of outline.links) collect(problems, () => checkLink(link, page, course));
  return [
    ...problems,
    ...unknownComponents(outline),
    ...strayExpressions(outline),
    ...outline.fences.flatMap((fence) => almostLive(fence, page.file)),
  ];
}

function unknownComponents({ tags, imports }: Outline): Problem[] {
  const builtIn = [...builtInComponents().keys()];
  const known = new Set([...builtIn, ...(imports.match(/\w+/g) ?? []), "Fragment"]);
  // A tag in lower case is HTML, unless it is one of ours mistyped.
  const isComponent = (name: string): boolean =>
    /^[A-Z]/.test(name) || (name !== "figure" && builtIn.some((each) => each.toLowerCase() === name));
  return tags
    .filter(({ name }) => isComponent(name) && !known.has(name.split(".")[0] ?? ""))
    .map((tag) => problemAt(tag, `Expected a component, found <${tag.name}>.`, chooseFrom(tag.name, builtIn)));
}

function strayExpressions({ expressions, imports }: Outline): Problem[] {
  if (imports !== "") return [];
  return expressions
    .filter(({ code }) => !/^\s*(\/\*|["'`]|frontmatter\.)/.test(code))
    .map(({ code, ...place }) =>
      problemAt(place, `Expected prose, found {${code}}, which MDX runs as code.`, "Write \\{ or use backticks."),
    );
}

/** Such a fence would quietly show as plain code, with its claims unchecked. */
function almostLive(fence: Code, file: string): Problem[] {
  const info = `${fence.lang} ${fence.meta ?? ""}`.trim();
  if (optionsOf(fence) !== undefined || !/\bl[ive]{3}\b|\b(expect\.\S+|use|id)=/i.test(info)) return [];
  const fix = "Put the word live right after the language: ```sql live";
  return [problemAt(placeOf(file, fence), `Expected a live block, found \`\`\`${info}.`, fix)];
}
