import type { Locator, Page } from "@playwright/test";
import { pagePath } from "../../src/course/course.ts";
import { LOCALES, type Locale } from "../../src/text/index.ts";
import { practiceText } from "../../src/text/practice.ts";
import { course, unveil } from "./course-pages.ts";
import { expect, test } from "./fixture.ts";
import { button, item, verdict } from "./practice/course.ts";
import { LIVE_BYTES, weighScripts } from "./script-weight.ts";

const LESSON = "how-spark-chooses/how-spark-picks-a-join";
const RIGHT_OPTION = { en: "A side small enough to broadcast", zh: "小到能广播的一侧" };

async function typeHint(page: Page, holder: Locator) {
  await holder.locator(".pl-editor").hover();
  await holder.locator(".cm-content").click();
  await page.keyboard.press("ControlOrMeta+Home");
  for (const _ of "SELECT ") await page.keyboard.press("ArrowRight");
  await page.keyboard.type("/*+ SHUFFLE_HASH(u) */ ");
  await expect(holder.getByRole("treeitem", { name: /^ShuffledHashJoin/ })).toBeVisible();
}

async function takeLesson(page: Page, locale: Locale) {
  const text = practiceText(locale);
  const block = page.locator("astro-island[component-export=Workbench]").first();
  await unveil(block);
  await expect(block.getByRole("treeitem", { name: /^SortMergeJoin/ })).toBeVisible();
  await typeHint(page, block);
  for (const [place, shown] of [".pl-ladder", ".pl-alternatives", "[data-view=exchanges] dl"].entries()) {
    await block
      .getByRole("tab")
      .nth(place + 1)
      .click();
    await expect(block.locator(shown).first()).toBeVisible();
  }

  const question = item(page, "no-broadcast-sort-merge-join/why");
  await question.getByText(RIGHT_OPTION[locale]).click();
  await button(question, text.check).click();
  await expect(verdict(question).locator("[data-tone=good]")).toBeVisible();

  const prediction = item(page, "predict-the-join/operator");
  await prediction.getByText("CartesianProduct").click();
  await button(prediction, text.check).click();
  await expect(prediction.locator(".pl-ladder")).toBeVisible();

  const exercise = item(page, "shuffled-hash-join");
  await button(exercise, text.check).click();
  await expect(verdict(exercise)).toContainText(text.notYet(0));
  await typeHint(page, exercise);
  await button(exercise, text.check).click();
  await expect(verdict(exercise)).toContainText(text.passed);
}

// The fixture also fails the test on any request that leaves the site's origin.
for (const locale of LOCALES) {
  test(`a learner edits, asks why, answers and passes within the script budget, in ${locale}`, async ({ page }) => {
    const weigh = weighScripts(page);
    await page.goto(pagePath(course, LESSON, locale));
    const untouched = await weigh();
    await takeLesson(page, locale);
    const finished = await weigh();
    expect(finished).toBeLessThanOrEqual(LIVE_BYTES);

    for (const island of await page.locator("astro-island[ssr]").elementHandles()) {
      await island.dispatchEvent("planlab:wake");
    }
    await expect(page.locator("astro-island[ssr]")).toHaveCount(0);
    await page.getByRole("radio", { name: "PySpark" }).first().click();
    const block = page.locator("astro-island[component-export=Workbench]").first();
    await expect(block.getByRole("tabpanel")).toContainText("SortMergeJoin");
    const everything = await weigh();
    console.log(
      `Script, gzipped: ${untouched} bytes untouched, ${finished} when done, ${everything} with PySpark too.`,
    );
    expect(everything).toBeGreaterThan(finished);
    expect(everything).toBeLessThanOrEqual(LIVE_BYTES);
  });
}
