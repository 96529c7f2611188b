import { hash } from "node:crypto";
import type { Code } from "mdast";
import { withSizes } from "../../grading/sizes.ts";
import type { CatalogSpec } from "../../planner/catalog/table.ts";
import { LANGUAGES, type Language, type QueryRequest } from "../../planner/session/request.ts";
import { courseCatalog } from "../catalogs/load.ts";
import { readConfig } from "../config.ts";
import { readPages } from "../course.ts";
import { cached } from "../files/cache.ts";
import { chooseFrom, collect, fail, type Place } from "../files/problems.ts";
import { type BlockOptions, parseOptions } from "./block-options.ts";
import { type FenceGroup, languageOf, optionsOf } from "./fences.ts";
import { placeOf, readOutline } from "./outline.ts";
import type { Page } from "./page.ts";

export interface Tab extends Place {
  readonly language: Language;
  readonly source: string;
}

/** A live block, with all that it takes from its page and from the block that it uses. */
export interface Block extends Place {
  readonly tabs: readonly Tab[];
  readonly options: BlockOptions;
  readonly catalog: CatalogSpec;
}

interface WrittenBlock {
  readonly page: Page;
  readonly fences: FenceGroup["fences"];
  readonly options: BlockOptions;
}

export function readBlock(page: Page, fences: FenceGroup["fences"]): Block {
  return resolve(written(page, fences), []);
}

/** The block of that id: the page's own, or else the original, in any page of the course that wrote this one. */
export function findBlock(page: Page, id: string, place: Place): Block {
  return resolve(lookUp(page, id, place), []);
}

export function blockRequests({ tabs, catalog, options }: Block): (Place & { request: QueryRequest })[] {
  return tabs.map(({ language, source, ...place }) => ({
    ...place,
    request: { language, source, catalog, conf: options.conf },
  }));
}

/** Names a block's saved edits: the same in every locale, and whatever is written around the block. */
export function blockKey(page: Page, { tabs, options }: Block): string {
  const identity = [tabs.map((tab) => tab.source), options.sizes, options.conf, options.view, options.phase];
  return `${page.id}/${hash("sha1", JSON.stringify(identity)).slice(0, 10)}`;
}

function written(page: Page, fences: FenceGroup["fences"]): WrittenBlock {
  return { page, fences, options: parseOptions(optionsOf(fences[0]) ?? "", placeOf(page.file, fences[0])) };
}

interface NamedFences {
  readonly id: string;
  readonly page: Page;
  readonly fences: FenceGroup["fences"];
}

/** Found without reading the other options, so that a mistake in those is not also reported as a missing id. */
export function namedBlocks(page: Page): NamedFences[] {
  return (collect([], () => readOutline(page.file))?.blocks ?? []).flatMap((fences) => {
    const id = /(?:^|\s)id=["']?([^\s"']+)/.exec(optionsOf(fences[0]) ?? "")?.[1];
    return id === undefined ? [] : { id, page, fences };
  });
}

function lookUp(page: Page, id: string, place: Place): WrittenBlock {
  const locales = new Set([page.locale, readConfig(page.root).data.locales[0]]);
  const everywhere = (): NamedFences[] =>
    cached(`blocks ${page.root} ${page.locale}`, () =>
      [...locales].flatMap((locale) => readPages({ root: page.root }, locale, [])).flatMap(namedBlocks),
    );
  const found = namedBlocks(page).find((named) => named.id === id) ?? everywhere().find((named) => named.id === id);
  if (found) return written(found.page, found.fences);
  const known = everywhere().map((named) => named.id);
  return fail(place, `Expected the id of a live block, found "${id}".`, chooseFrom(id, known));
}

function resolve({ page, fences, options }: WrittenBlock, using: readonly string[]): Block {
  const place = placeOf(page.file, fences[0]);
  const ownTabs = (): Tab[] => fences.map((fence) => tabOf(fence, page.file));
  const block = (tabs: readonly Tab[], merged: BlockOptions): Block => {
    return { ...place, tabs, options: merged, catalog: catalogOf(merged, page.root, place) };
  };
  const { use } = options;
  if (use === undefined) return block(ownTabs(), { ...options, ...layered(page.frontmatter, options) });
  if (using.includes(use)) {
    fail(place, `Expected "${use}" to lead to a query, found a circle.`, "Use a block that holds the code.");
  }

  const found = lookUp(page, use, place);
  const original = resolve(found, [...using, use]);
  const { id, title, claims, ...inherited } = original.options;
  // On its own page, or that page's translation, the original has met the frontmatter already.
  const frontmatter = found.page.id === page.id ? [] : [page.frontmatter];
  const merged = { ...inherited, ...options, ...layered(inherited, ...frontmatter, options) };
  if (fences.some((fence) => fence.value.trim() !== "")) return block(ownTabs(), merged);
  // The original proves its own claims, but a query that fails on purpose does so here too.
  const failure = claims.filter(({ name }) => name === "error");
  return block(original.tabs, options.claims.length > 0 ? merged : { ...merged, claims: failure });
}

type PlanInputs = Pick<BlockOptions, "catalog" | "sizes" | "conf">;

/** Later layers win. */
function layered(...layers: PlanInputs[]): PlanInputs {
  return {
    catalog: layers.findLast(({ catalog }) => catalog !== undefined)?.catalog,
    sizes: Object.fromEntries(layers.flatMap(({ sizes }) => Object.entries(sizes))),
    conf: Object.fromEntries(layers.flatMap(({ conf }) => Object.entries(conf))),
  };
}

function tabOf(fence: Code, file: string): Tab {
  const place = placeOf(file, fence);
  const language = languageOf(fence);
  if (fence.value.trim() === "") {
    fail(place, "Expected a query, found an empty block.", "Write one, or repeat another block with use=ID.");
  }
  if (language) return { ...place, language, source: fence.value };
  const fix = "Start the fence with the language, then the word live: ```sql live";
  return fail(place, `Expected ${LANGUAGES.join(", ")} as the language, found "${fence.lang}".`, fix);
}

function catalogOf({ catalog: name, sizes }: BlockOptions, root: string, place: Place): CatalogSpec {
  const catalog = courseCatalog(name, root, place);
  const tables = catalog.tables.map((table) => table.name);
  const unknown = Object.keys(sizes).find((key) => !tables.some((table) => table.toLowerCase() === key.toLowerCase()));
  if (unknown) fail(place, `Expected the size of a table, found "${unknown}".`, chooseFrom(unknown, tables));
  return withSizes(catalog, Object.entries(sizes));
}
