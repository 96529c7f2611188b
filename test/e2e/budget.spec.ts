import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { expectLivePlanning, lessons, liveLesson } from "./course-pages.ts";
import { expect, test } from "./fixture.ts";

const UNTOUCHED_BYTES = 60_000;
const LIVE_BYTES = 450_000;

/** Gives the gzipped size of all script so far: files, workers, WebAssembly and inline script. */
function weighScripts(page: Page) {
  const paths = new Set<string>();
  page.context().on("request", (request) => paths.add(new URL(request.url()).pathname));
  return async () => {
    await page.waitForLoadState("networkidle");
    const files = [...paths].filter((path) => /\.(js|wasm)$/.test(path)).map((path) => readFileSync(`dist${path}`));
    const inline = await page.locator("script:not([src], [type*=json])").allTextContents();
    return [...files, inline.join("\n")].reduce((sum, script) => sum + gzipSync(script).length, 0);
  };
}

for (const { id, path } of lessons) {
  test(`${id} loads little script until it is touched`, async ({ page }) => {
    const weigh = weighScripts(page);
    await page.goto(path);
    await page.keyboard.press("End");
    expect(await weigh()).toBeLessThanOrEqual(UNTOUCHED_BYTES);
  });
}

test("a lesson stays within its budget with everything live", async ({ page }) => {
  const weigh = weighScripts(page);
  await page.goto(liveLesson.path);
  const untouched = await weigh();
  await expectLivePlanning(page);
  const editing = await weigh();
  for (const island of await page.locator("astro-island[ssr]").elementHandles()) {
    await island.dispatchEvent("planlab:wake");
  }
  await page.locator("astro-island[component-export=TuneCard]").first().getByRole("button", { name: "Check" }).click();
  await expect(page.getByText(/^Not yet: \d+%/)).toBeVisible();
  const live = await weigh();
  console.log(
    `Script, gzipped: ${untouched} bytes untouched, ${editing} while editing, ${live} with an exercise graded.`,
  );
  expect(editing).toBeGreaterThan(untouched);
  expect(live).toBeLessThanOrEqual(LIVE_BYTES);
});

for (const width of [360, 1280]) {
  test(`nothing moves when a block comes alive at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 900 });
    await page.goto(liveLesson.path);
    const block = page.locator("astro-island[component-export=Workbench] > *").first();
    await block.scrollIntoViewIfNeeded();
    const before = await block.boundingBox();
    await block.dispatchEvent("pointerover");
    await block.locator(".cm-content").waitFor();
    await page.waitForLoadState("networkidle");

    expect(await block.boundingBox()).toEqual(before);
    const shifted = await page.evaluate(() => {
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: "layout-shift", buffered: true });
      return observer.takeRecords().reduce((sum, entry) => sum + entry.toJSON().value, 0);
    });
    expect(shifted).toBeLessThan(0.005);
  });
}
