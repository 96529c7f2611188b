/** Each item has a key of its own, so that two tabs seldom write the same one and damage stays small. */
export type Section = "item" | "visit" | "learner" | "damaged";

/** `scope` is the course's id or, inside an LMS, what `scopeOf` makes of it. */
export const storageKey = (scope: string, section: Section, name = ""): string =>
  `planlab:1:${scope}:${section}:${name}`;

/** Where the SCORM launcher leaves the LMS's id for the learner, in session storage. */
export const STUDENT_KEY = "planlab:lms-student";

/** Students of an LMS often share a computer, and must not be given each other's work. */
export const scopeOf = (course: string, student: string | null | undefined): string =>
  student ? `${course}@${encodeURIComponent(student)}` : course;
