import { readFileSync } from "node:fs";
import { expect, expectAccessible, expectNoSidewaysScroll, test } from "./fixture.ts";

const printed = (name) => readFileSync(new URL(`../insight/pasted/spark-3.5/${name}.txt`, import.meta.url), "utf8");

test("a pasted plan becomes a tree with notes and warnings", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 800 });
  await page.goto("read-a-plan/");
  const box = page.getByRole("textbox", { name: "Your plan" });
  await page.getByRole("button", { name: "Try an example" }).click();
  await expect(page.getByText("Every row of one input is tried")).toBeVisible();
  await box.fill("hello");
  await expect(page.getByRole("alert")).toContainText("holds no plan");

  await box.fill(printed("nested-loop-cost").replace("rank(age#29)", "<img src=x onerror=alert(1)>"));
  await expect(page.getByText("All rows are sent to one partition")).toBeVisible();
  await page.getByRole("treeitem", { name: /^BroadcastNestedLoopJoin/ }).press("Enter");
  await expect(page.getByText("Tries each row of one side")).toBeVisible();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await page.getByRole("tab", { name: "Optimized" }).click();
  await expect(page.getByRole("treeitem", { name: /^Window, .*<img src=x/ })).toBeVisible();
  await expect(page.locator("img[src=x]")).toHaveCount(0);
});
