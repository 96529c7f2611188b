import type { Locator, Page } from "@playwright/test";
import { findPage, loadCourse, pagePath } from "../../src/course/course.ts";
import { loadExercise } from "../../src/course/items/load.ts";
import { readOutline } from "../../src/course/lessons/outline.ts";
import { expect } from "./fixture.ts";

export const course = loadCourse();

/** The lessons in the default locale, in order. Tests pick from these, so that lessons can change freely. */
export const lessons = course.pages
  .filter((page) => page.chapter && page.locale === course.locales[0])
  .map((page) => ({
    ...page,
    ...readOutline(page.file),
    path: pagePath(course, page.id, page.locale),
    titleIn: (locale: string) => findPage(course, page.id, locale)?.frontmatter.title ?? "",
  }));

/** The first lesson that opens with a SQL block on its physical plan, and has a quiz and an exercise to tune. */
export const liveLesson = lessons.filter(({ blocks, tags }) => {
  const has = (name: string) => tags.filter((tag) => tag.name === name).map(({ attributes }) => attributes.get("id"));
  const kinds = has("Exercise").map((id = "") => loadExercise(course, id, "en", { file: "" }).exercise.kind);
  const [first] = blocks[0] ?? [];
  const isPlain = first?.lang === "sql" && !/\b(views?|phase)=/.test(first.meta ?? "");
  return isPlain && has("Quiz").length > 0 && kinds.join() === "tune";
})[0];

/** Lifts the veil of a block that asks for a prediction first. */
export async function unveil(block: Locator) {
  for (const button of await block.locator(".pl-veil button").all()) await button.click();
  await expect(block.locator(".pl-veil")).toHaveCount(0);
}

/** Replaces the query of the page's first live block. */
export async function typeQuery(page: Page, query: string) {
  const block = page.locator("astro-island[component-export=Workbench]").first();
  await block.hover();
  await block.locator(".cm-content").fill(query);
  return block;
}

export async function expectLivePlanning(page: Page) {
  const block = await typeQuery(page, "SELECT /*+ SHUFFLE_REPLICATE_NL(a) */ * FROM range(77) a, range(88) b");
  await expect(block).toContainText("CartesianProduct");
}
