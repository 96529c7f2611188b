/** Each item has a key of its own, so that two tabs seldom write the same one and damage stays small. */
export type Section = "item" | "visit" | "learner" | "damaged";

export const storageKey = (course: string, section: Section, name = ""): string =>
  `planlab:1:${course}:${section}:${name}`;
