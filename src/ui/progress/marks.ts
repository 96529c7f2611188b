import { storageKey } from "../../grading/progress/keys.ts";
import type { CourseOutline, OutlineLesson } from "../../grading/progress/outline.ts";
import { isDone, standing } from "../../grading/progress/standing.ts";
import { recall, remember } from "../live/storage.ts";
import { lastVisited, onProgress, peekItem, storageScope } from "./browser-storage.ts";

export interface MarksData extends CourseOutline {
  /** The id of the lesson on this page. */
  readonly current: string | undefined;
  /** With `{0}` and `{1}` for the figures, so that the page need not load every locale's text. */
  readonly doneText: string;
}

function markLink(link: HTMLAnchorElement, { id, items }: OutlineLesson, { course, doneText }: MarksData): void {
  const done = items.filter((item) => isDone(standing(item, peekItem(course, item.id)))).length;
  const isVisited = recall(storageKey(storageScope(course), "visit", id), Boolean);
  link.querySelector(".pl-lesson-mark")?.remove();
  if (!isVisited && done === 0) return;
  const mark = link.appendChild(Object.assign(document.createElement("span"), { className: "pl-lesson-mark" }));
  mark.style.setProperty("--done", String(items.length === 0 ? 1 : done / items.length));
  mark.toggleAttribute("data-complete", done === items.length);
  if (items.length === 0) return;
  mark.role = "img";
  mark.title = doneText.replace("{0}", String(done)).replace("{1}", String(items.length));
}

/** Notes the visit, marks the sidebar, points "continue" links at the last lesson, and wakes items with saved work. */
export function showProgress(data: MarksData): void {
  const { course, lessons, current } = data;
  if (current) remember(storageKey(storageScope(course), "visit", current), String(Date.now()));
  const byAddress = new Map(lessons.map((lesson) => [new URL(lesson.href, location.href).href, lesson]));

  function draw(): void {
    for (const link of document.querySelectorAll<HTMLAnchorElement>("#starlight__sidebar a")) {
      const lesson = byAddress.get(link.href);
      if (lesson) markLink(link, lesson, data);
    }
    const last = lastVisited(course, lessons);
    for (const link of last ? document.querySelectorAll<HTMLAnchorElement>("[data-continue]") : []) {
      link.href = last?.href ?? link.href;
      link.textContent = `${link.dataset.continue}${last?.title}`;
    }
  }

  draw();
  onProgress(draw);
  addEventListener("load", () => {
    for (const element of document.querySelectorAll<HTMLElement>("[data-item]")) {
      const isSaved = recall(storageKey(storageScope(course), "item", element.dataset.item), Boolean);
      if (isSaved) element.dispatchEvent(new Event("planlab:wake", { bubbles: true }));
    }
  });
}
