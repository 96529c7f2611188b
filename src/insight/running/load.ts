import type * as running from "./index.ts";

export type RunningQuestions = typeof running;

const MODULES: { readonly [Name in keyof RunningQuestions]: () => Promise<Pick<RunningQuestions, Name>> } = {
  adaptiveStory: () => import("./adaptive.ts"),
  breakage: () => import("./breakage.ts"),
  race: () => import("./race.ts"),
  results: () => import("./results.ts"),
  watch: () => import("./watch/film.ts"),
};

/** Loads the code for a question about a run, which most lessons never ask. Any other question needs none. */
export async function loadRunning(question: string): Promise<Partial<RunningQuestions>> {
  return Object.hasOwn(MODULES, question) ? MODULES[question as keyof RunningQuestions]() : {};
}
