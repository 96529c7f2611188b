import type { ItemOutline } from "./standing.ts";

export interface OutlineItem extends ItemOutline {
  /** Absent where the outline only serves to count. */
  readonly title?: string | undefined;
}

export interface OutlineLesson {
  readonly id: string;
  readonly title: string;
  readonly href: string;
  readonly items: readonly OutlineItem[];
}

/** The lessons in reading order, with what there is to do in each. */
export interface CourseOutline {
  readonly course: string;
  readonly lessons: readonly OutlineLesson[];
}

/** The id of the element that shows an item. */
export const anchorOf = (id: string): string => `item-${id.replace("/", "--")}`;
