// Times the built playground in Chromium, from a key or a click to the frame that shows its result.
import { execFileSync } from "node:child_process";
import { chromium, type Page } from "@playwright/test";
import { expectLivePlanning, lessons, liveLesson } from "../../test/e2e/course-pages.ts";
import { openPlayground, planText, write } from "../../test/e2e/playground.ts";
import { weighScripts } from "../../test/e2e/script-weight.ts";
import { staticHost } from "../../test/e2e/static-host.ts";
import { CHROMIUM_FLAGS, findChromium } from "../chromium.ts";
import { BIN, spread } from "./measure.ts";
import { largestQuery, type Query } from "./workloads.ts";

const KEYS = ["1", "Backspace"];
const FINAL_LIMIT = /(\blimit\s+\d+)?[\s;]*$/i;

interface Reaction {
  /** Until the frame that shows the change. */
  readonly redrawn: number;
  /** The longest that the page could not draw a frame meanwhile. */
  readonly stalled: number;
}

/** Runs in the page. */
function watchNextInput(selector: string): { reaction: Promise<Reaction> } {
  const shown = (): string | undefined => document.querySelector(selector)?.innerHTML;
  const before = shown();
  const drawn = (): Promise<unknown> => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  async function follow({ timeStamp }: Event): Promise<Reaction> {
    let [last, stalled, changed] = [timeStamp, 0, false];
    while (!changed) {
      requestAnimationFrame(() => {
        changed = shown() !== before;
      });
      await drawn();
      stalled = Math.max(stalled, performance.now() - last);
      last = performance.now();
    }
    return { redrawn: last - timeStamp, stalled };
  }
  const input = new Promise<Event>((resolve) => addEventListener("keydown", resolve, { capture: true, once: true }));
  return { reaction: input.then(follow) };
}

async function reactions(page: Page, keys: readonly string[], rounds: number, selector: string): Promise<Reaction[]> {
  const found: Reaction[] = [];
  for (let index = 0; index < rounds * keys.length; index++) {
    const watcher = await page.evaluateHandle(watchNextInput, selector);
    await page.keyboard.press(keys[index % keys.length] ?? "");
    found.push(await watcher.evaluate(({ reaction }) => reaction));
  }
  return found;
}

let lastLimit = 1000;

/** Types in a final LIMIT, so that every key changes the plan. A query that then shows no limit is left out. */
async function typing(page: Page, source: string, rounds: number): Promise<Reaction[]> {
  const limit = String(++lastLimit);
  await write(page, source.replace(FINAL_LIMIT, `\nLIMIT ${limit}`));
  const outcome = planText(page).filter({ hasText: new RegExp(`limit[ =]${limit}`, "i") });
  const planned = await outcome.waitFor({ timeout: 2000 }).then(
    () => true,
    () => false,
  );
  return planned ? reactions(page, KEYS, rounds, ".pl-beside .pl-text") : [];
}

const lessonQueries = (): string[] =>
  lessons.flatMap(({ blocks }) => blocks.flat().find(({ lang }) => lang === "sql")?.value ?? []);

async function scriptWeights(page: Page, path: string): Promise<object> {
  const weigh = weighScripts(page);
  await page.goto(path);
  const untouched = await weigh();
  await expectLivePlanning(page);
  return { lesson: path, "script, untouched (bytes gzipped)": untouched, "while editing": await weigh() };
}

/** The playground has the course's catalog, so the script declares the tables that it reads. */
function withTables({ source, catalog }: Query): string {
  const declarations = catalog.tables
    .filter(({ name }) => new RegExp(`\\b${name}\\b`).test(source))
    .map(
      ({ name, columns, sizeInBytes }) =>
        `CREATE TABLE ${name} (${columns}) USING parquet TBLPROPERTIES ('size' = '${sizeInBytes}');\n`,
    );
  return declarations.join("") + source;
}

const row = (work: string, found: readonly Reaction[]): object => ({
  work,
  ...spread(found.map(({ redrawn }) => redrawn)),
  "longest stall (ms)": Math.round(Math.max(...found.map(({ stalled }) => stalled))),
});

execFileSync(process.execPath, [BIN, "build"], { stdio: "pipe" });
const host = await staticHost("dist");
const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
try {
  const page = await browser.newPage({ baseURL: host.url });
  await openPlayground(page, "Map");
  await page.locator(".pl-plot").waitFor();
  await page.getByText("Sizes and settings").click();
  await page.getByRole("checkbox", { name: "preferSortMergeJoin" }).focus();
  const rows = [row("decision map, after a setting", await reactions(page, ["Space"], 20, ".pl-plot svg"))];

  await openPlayground(page, "Plan");
  const typed: Reaction[] = [];
  for (const source of lessonQueries()) typed.push(...(await typing(page, source, 5)));
  rows.push(row("a key in a lesson's query", typed));
  const largest = largestQuery();
  if (largest) rows.push(row(`a key in ${largest.id}`, await typing(page, withTables(largest), 10)));
  console.table(rows);
  if (liveLesson) console.table([await scriptWeights(await browser.newPage({ baseURL: host.url }), liveLesson.path)]);
} finally {
  await browser.close();
  host.close();
}
