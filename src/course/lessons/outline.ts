import Slugger from "github-slugger";
import type { Code, Node, Root } from "mdast";
import { toString as textOf } from "mdast-util-to-string";
import remarkDirective from "remark-directive";
import remarkGfm from "remark-gfm";
import remarkMdx from "remark-mdx";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { visit } from "unist-util-visit";
import { cached } from "../files/cache.ts";
import { fail, type Place } from "../files/problems.ts";
import { readText } from "../files/read.ts";
import { type FenceGroup, fenceGroups } from "./fences.ts";
import { attributesOf } from "./live-tag.ts";
import { FRONTMATTER } from "./page.ts";

export interface Tag extends Place {
  readonly name: string;
  /** A bare attribute is "true", and one in braces is its source text. */
  readonly attributes: ReadonlyMap<string, string>;
}

export interface Link extends Place {
  readonly url: string;
  readonly isImage: boolean;
}

/** What a page refers to and offers, without its prose. */
export interface Outline {
  readonly blocks: readonly FenceGroup["fences"][];
  readonly fences: readonly Code[];
  readonly tags: readonly Tag[];
  readonly links: readonly Link[];
  readonly asides: readonly (Place & { readonly name: string })[];
  readonly anchors: ReadonlySet<string>;
  /** Text in braces, which MDX runs as JavaScript. */
  readonly expressions: readonly (Place & { readonly code: string })[];
  /** Import and export lines, for authors who do bring their own components. */
  readonly imports: string;
}

const parser = unified().use(remarkParse).use(remarkMdx).use(remarkGfm).use(remarkDirective);

// Outlives the cache of files: after an edit, only the edited page is parsed again.
const parsed = new Map<string, { text: string; outline: Outline }>();

export function readOutline(file: string): Outline {
  return cached(`outline ${file}`, () => {
    const text = readText(file);
    const earlier = parsed.get(file);
    const outline = earlier?.text === text ? earlier.outline : outlineOf(parseBody(text, file), file);
    parsed.set(file, { text, outline });
    return outline;
  });
}

export function placeOf(file: string, node: Node): Place {
  return { file, line: node.position?.start.line };
}

function parseBody(text: string, file: string): Root {
  try {
    return parser.parse(text.replace(FRONTMATTER, (header) => header.replace(/.+/g, "")));
  } catch (error) {
    if (!(error instanceof Error && "reason" in error)) throw error;
    const line = Number(("line" in error && error.line) || /\((\d+):\d+-/.exec(error.message)?.[1] || 1);
    return fail({ file, line }, `${error.message}.`, syntaxFix(error.message));
  }
}

function syntaxFix(message: string): string {
  if (/`[“”‘’]`/.test(message)) return 'Type straight quotes: id="name".';
  if (message.includes("create a comment")) return "Write a comment as {/* text */}.";
  return "MDX reads < as a tag and { as code. In prose write \\< and \\{ or use backticks; end a tag with />.";
}

export function outlineOf(tree: Root, file: string): Outline {
  const blocks = fenceGroups(tree).map((group) => group.fences);
  const slugger = new Slugger();
  const anchors = new Set(["_top"]);
  const fences: Code[] = [];
  const tags: Tag[] = [];
  const links: Link[] = [];
  const asides: Outline["asides"][number][] = [];
  const expressions: Outline["expressions"][number][] = [];
  let imports = "";
  visit(tree, (node) => {
    const place = placeOf(file, node);
    if (node.type === "heading") anchors.add(slugger.slug(textOf(node)));
    else if (node.type === "code") fences.push(node);
    else if (node.type === "containerDirective") asides.push({ ...place, name: node.name });
    else if (node.type === "mdxjsEsm") imports += `${node.value}\n`;
    else if (node.type === "link" || node.type === "definition" || node.type === "image") {
      links.push({ ...place, url: node.url, isImage: node.type === "image" });
    } else if (node.type === "mdxJsxFlowElement" || node.type === "mdxJsxTextElement") {
      tags.push({ ...place, name: node.name ?? "", attributes: attributesOf(node) });
    } else if (node.type === "mdxFlowExpression" || node.type === "mdxTextExpression") {
      expressions.push({ ...place, code: node.value });
    }
  });
  for (const id of tags.flatMap(({ attributes }) => attributes.get("id") ?? [])) anchors.add(id);
  return { blocks, fences, tags, links, asides, anchors, expressions, imports };
}
