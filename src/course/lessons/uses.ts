import type { Course } from "../course.ts";
import { collect } from "../files/problems.ts";
import { readOutline, type Tag } from "./outline.ts";

export interface ComponentUse extends Tag {
  /** The id of the page. */
  readonly lesson: string;
  readonly locale: string;
}

/** Each place where a page uses the component, in reading order. A page that does not parse has none. */
export function componentUses(course: Course, name: string): ComponentUse[] {
  return course.pages.flatMap(({ id, locale, file }) =>
    (collect([], () => readOutline(file))?.tags ?? [])
      .filter((tag) => tag.name === name)
      .map((tag) => ({ ...tag, lesson: id, locale })),
  );
}
