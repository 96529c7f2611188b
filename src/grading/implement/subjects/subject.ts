import type { Random } from "../../random.ts";
import type { Json } from "../../sandbox/sandbox.ts";

export const SUBJECT_NAMES = ["join-selection", "distribution-check", "ensure-requirements", "codegen-stages"] as const;

export type SubjectName = (typeof SUBJECT_NAMES)[number];

export interface Case {
  readonly args: readonly Json[];
  readonly expected: Json | undefined;
}

/** A piece of the planner, seen as a function on plain data. */
export interface Subject {
  readonly groups: readonly string[];
  /** One input of the group, with the planner's result. `size` runs from 1 to 10. Undefined asks for another try. */
  draw(group: string, random: Random, size: number): Case | undefined;
}
