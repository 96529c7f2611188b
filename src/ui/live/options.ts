import type { Phase } from "../../insight/phases.ts";
import type { Language } from "../../planner/session/request.ts";
import { RUN_VIEWS } from "../running/names.ts";

export const VIEW_NAMES = [
  "plan",
  "why",
  "change",
  "exchanges",
  "steps",
  "compare",
  "map",
  ...RUN_VIEWS,
  "tables",
] as const;

export type ViewName = (typeof VIEW_NAMES)[number];

export const PLAN_FORMS = ["tree", "text", "both"] as const;

export type PlanForm = (typeof PLAN_FORMS)[number];

/** One query in each language that it is written in, in the order of the tabs. */
export type Sources = Readonly<Partial<Record<Language, string>>>;

/** What an author can decide about the views of a block. */
export interface ViewOptions {
  /** The view that the block opens on. */
  readonly view?: ViewName | undefined;
  /** The views on offer. */
  readonly views?: readonly ViewName[] | undefined;
  readonly phase?: Phase | undefined;
  readonly show?: PlanForm | undefined;
  /** With `click`, the views stay hidden until the learner, who was asked to predict them, has made up their mind. */
  readonly reveal?: "click" | "now" | undefined;
}

/** A block that opens on the plan offers its explanations too. Any other view stands alone. */
export function offeredViews({ view, views }: ViewOptions): readonly ViewName[] {
  if (views) return !view || views.includes(view) ? views : [view, ...views];
  return !view || view === "plan" ? ["plan", "why", "change", "exchanges"] : [view];
}
