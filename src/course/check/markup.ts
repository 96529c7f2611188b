import type { Code } from "mdast";
import { builtInComponents } from "../astro/built-in.ts";
import { chooseFrom, type Problem, problemAt } from "../files/problems.ts";
import { readText } from "../files/read.ts";
import { optionsOf } from "../lessons/fences.ts";
import { type Outline, placeOf } from "../lessons/outline.ts";

const ASIDES = ["note", "tip", "caution", "danger"];

const ADDRESSED = new Map([
  ["img", { attribute: "src", markdown: "![what it shows]" }],
  ["a", { attribute: "href", markdown: "[text]" }],
]);

/** What MDX accepts, but would not show as the author meant. */
export function checkMarkup(outline: Outline, file: string): Problem[] {
  return [
    ...unknownComponents(outline),
    ...unknownAsides(outline),
    ...strayExpressions(outline),
    ...htmlAddresses(outline),
    ...outline.fences.flatMap((fence) => almostLive(fence, file)),
  ];
}

/** An open fence takes the prose after it for code, up to the end of the next fence or of the file. */
export function unclosedBlocks({ blocks }: Outline, file: string): Problem[] {
  const lines = readText(file).split("\n");
  const isOpen = ({ position, value }: Code): boolean => {
    const written = lines.slice((position?.start.line ?? 1) - 1, position?.end.line);
    return written[0]?.includes("```") === true && (value.includes("```") || !written.at(-1)?.includes("```"));
  };
  const message = "Expected ``` at the end of this block, found none.";
  return blocks
    .flat()
    .filter(isOpen)
    .map((fence) => problemAt(placeOf(file, fence), message, "Add it on a line of its own, even to an empty block."));
}

function unknownAsides({ asides }: Outline): Problem[] {
  return asides
    .filter(({ name }) => !ASIDES.includes(name))
    .map((aside) =>
      problemAt(aside, `Expected a kind of aside, found :::${aside.name}.`, chooseFrom(aside.name, ASIDES)),
    );
}

/** Only Markdown's links and images get the base path and the locale. */
function htmlAddresses({ tags, imports }: Outline): Problem[] {
  if (imports !== "") return [];
  return tags.flatMap((tag) => {
    const form = ADDRESSED.get(tag.name);
    const url = form && tag.attributes.get(form.attribute);
    if (!url || /^([a-z][a-z\d+.-]*:|\/\/|#)/i.test(url)) return [];
    const message = `Expected Markdown for an address in the course, found <${tag.name}>, which breaks once published.`;
    return problemAt(tag, message, `Write ${form.markdown}(${url}).`);
  });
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
