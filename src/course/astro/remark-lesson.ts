import { resolve } from "node:path";
import type { Root } from "mdast";
import type {} from "mdast-util-directive";
import type { MdxjsEsm } from "mdast-util-mdx";
import { visit } from "unist-util-visit";
import { toLocale } from "../../text/index.ts";
import { siteText } from "../../text/site.ts";
import { type Course, findPage, loadCourse, pageOfFile, pagePath } from "../course.ts";
import { fenceGroups } from "../lessons/fences.ts";
import { isFileLink, linkTarget } from "../lessons/links.ts";
import { outlineOf } from "../lessons/outline.ts";
import type { Page } from "../lessons/page.ts";
import { packageFile } from "../package-root.ts";
import { builtInComponents, builtInPages } from "./built-in.ts";
import { looksLikePlan } from "./plan-grammar.ts";

/** Turns what an author writes into the MDX that Astro needs. Other pages of the site pass untouched. */
export function remarkLesson({ base }: { base: string }): (tree: Root, file: { path: string }) => void {
  return (tree, file) => {
    const course = loadCourse();
    const page = pageOfFile(course, resolve(file.path));
    if (!page) return;
    replaceLiveFences(tree);
    markPlans(tree);
    focusTables(tree);
    titleAsides(tree, page);
    resolveLinks(tree, course, page, base);
    importComponents(tree, page);
  };
}

/** A block is only numbered here and read when the page renders, so an edit to one that it uses shows at once. */
function replaceLiveFences(tree: Root): void {
  for (const [index, { parent, fences }] of fenceGroups(tree).entries()) {
    parent.children.splice(parent.children.indexOf(fences[0]), fences.length, {
      type: "mdxJsxFlowElement",
      name: "LiveFence",
      attributes: [{ type: "mdxJsxAttribute", name: "index", value: String(index) }],
      children: [],
    });
  }
}

function markPlans(tree: Root): void {
  visit(tree, "code", (fence) => {
    if (!fence.lang && looksLikePlan(fence.value)) fence.lang = "plan";
  });
}

/** On a phone a table scrolls sideways, which the keyboard can do only from inside it. */
function focusTables(tree: Root): void {
  visit(tree, "table", (table) => {
    table.data = { ...table.data, hProperties: { tabIndex: 0 } };
  });
}

/** Starlight would take the language of a default title from a path inside `src/`. */
function titleAsides(tree: Root, page: Page): void {
  const titles = new Map(Object.entries(siteText(toLocale(page.locale)).asides));
  visit(tree, "containerDirective", ({ name, children }) => {
    const value = titles.get(name);
    if (value === undefined || (children[0]?.type === "paragraph" && children[0].data?.directiveLabel)) return;
    children.unshift({ type: "paragraph", data: { directiveLabel: true }, children: [{ type: "text", value }] });
  });
}

function resolveLinks(tree: Root, course: Course, page: Page, base: string): void {
  visit(tree, (node, index = 0, parent) => {
    if ((node.type !== "link" && node.type !== "definition") || node.url.startsWith("#")) return;
    const target = linkTarget(node.url, page);
    if (!target) return;
    const exists = findPage(course, target.id, page.locale) !== undefined || builtInPages().has(target.id);
    if (!exists && page.root !== course.root && node.type === "link") {
      // The chapter that it points to was not included.
      parent?.children.splice(index, 1, ...node.children);
    } else {
      node.url = base + (isFileLink(target) ? target.id : pagePath(course, target.id, page.locale)) + target.hash;
    }
  });
}

/** Only what the page uses, so that a page of prose loads no other page's styles. */
function importComponents(tree: Root, page: Page): void {
  const { tags, imports } = outlineOf(tree, page.file);
  const used = new Set(tags.map((tag) => tag.name)).difference(new Set(imports.match(/\w+/g)));
  const available = new Map(builtInComponents()).set("LiveFence", packageFile("src/course/site/LiveFence.astro"));
  for (const [name, file] of available) if (used.has(name)) tree.children.unshift(importNode(name, file));
}

function importNode(name: string, file: string): MdxjsEsm {
  const specifiers = [{ type: "ImportDefaultSpecifier", local: { type: "Identifier", name } } as const];
  const source = { type: "Literal", value: file } as const;
  const body = [{ type: "ImportDeclaration" as const, specifiers, source, attributes: [] }];
  return { type: "mdxjsEsm", value: "", data: { estree: { type: "Program", sourceType: "module", body } } };
}
