import type * as planning from "./further-questions.ts";
import type * as running from "./running/index.ts";

export type FurtherQuestions = typeof planning & typeof running;

const further = (): Promise<typeof planning> => import("./further-questions.ts");

const MODULES: { readonly [Name in keyof FurtherQuestions]: () => Promise<Pick<FurtherQuestions, Name>> } = {
  compare: further,
  map: further,
  steps: further,
  undeclared: further,
  adaptiveStory: () => import("./running/adaptive.ts"),
  breakage: () => import("./running/breakage.ts"),
  race: () => import("./running/race.ts"),
  results: () => import("./running/results.ts"),
  watch: () => import("./running/watch/film.ts"),
};

/** Loads the code for a question that most lessons never ask. A usual question needs none. */
export async function loadQuestion(question: string): Promise<Partial<FurtherQuestions>> {
  return Object.hasOwn(MODULES, question) ? MODULES[question as keyof FurtherQuestions]() : {};
}
