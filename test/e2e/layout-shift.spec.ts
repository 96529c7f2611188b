import { liveLesson } from "./course-pages.ts";
import { expect, test } from "./fixture.ts";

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
