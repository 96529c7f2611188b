import type { Page } from "@playwright/test";
import { liveLesson } from "./course-pages.ts";
import { expect, test } from "./fixture.ts";

/** Opens the lesson, and holds back every later script until the function that it returns is called. */
async function openOnSlowNetwork(page: Page) {
  await page.goto(liveLesson.path, { waitUntil: "networkidle" });
  const { promise, resolve } = Promise.withResolvers<void>();
  await page.route("**/*.js", async (route) => {
    await promise;
    await route.continue();
  });
  return resolve;
}

test("clicks made before the script arrives all count", async ({ page }) => {
  const release = await openOnSlowNetwork(page);
  const question = page.locator("astro-island[component-export=QuestionCard]:has([type=radio])").first();
  await question.locator("label").nth(1).click();
  await question.getByRole("button", { name: "Check" }).click();
  release();

  await expect(question.getByRole("radio").nth(1)).toBeChecked();
  await expect(question.locator(".pl-note[data-tone]")).toBeVisible();
});

test("so does a key", async ({ page }) => {
  const release = await openOnSlowNetwork(page);
  const views = page.getByRole("tablist").first();
  await views.getByRole("tab").first().press("ArrowRight");
  release();

  await expect(views.getByRole("tab").nth(1)).toBeFocused();
});

test("so does typing, which goes on where the caret was", async ({ page }) => {
  const release = await openOnSlowNetwork(page);
  const block = page.locator("astro-island[component-export=Workbench]").first();
  await block.locator("textarea").fill("SELECT * FROM range()");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type("12");
  release();

  await expect(block.locator(".cm-content")).toBeFocused();
  await page.keyboard.type("34");
  await expect(block.locator(".cm-content")).toHaveText("SELECT * FROM range(1234)");
});
