import type { QueryRequest } from "../../planner/index.ts";
import { adaptiveStory } from "./adaptive.ts";
import { breakage } from "./breakage.ts";
import { race } from "./race.ts";
import type { RaceSetup } from "./race-setup.ts";
import { results } from "./results.ts";
import { watch } from "./watch/film.ts";

/** The questions that are answered by running a plan, or by supposing that it ran. */
export const RUNNING_QUESTIONS = {
  results,
  watch,
  breakage,
  adaptive: adaptiveStory,
  race: (_: QueryRequest, setup: RaceSetup) => race(setup),
};
