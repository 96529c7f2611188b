import type { Page } from "@playwright/test";
import { expect } from "./fixture.ts";

export const JOIN = "SELECT * FROM transactions t JOIN users u ON t.userId = u.userId";

export const editor = (page: Page) => page.locator(".cm-content").first();
export const panel = (page: Page) => page.getByRole("tabpanel");
export const planText = (page: Page) => page.locator(".pl-beside .pl-text");
export const node = (page: Page, name: string) => page.getByRole("treeitem", { name: new RegExp(`^${name}\\b`) });

export async function write(page: Page, source: string) {
  await editor(page).click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(source);
}

export async function openView(page: Page, name: string) {
  await page.getByRole("tab", { name, exact: true }).press("Enter");
}

export async function openPlayground(page: Page, view?: string, source?: string) {
  await page.goto("/playground/");
  await expect(editor(page)).toBeVisible();
  if (source) await write(page, source);
  if (view) await openView(page, view);
}
