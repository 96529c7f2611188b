// The questions that are answered by running a plan, or by supposing that it ran.
export { adaptiveStory } from "./adaptive.ts";
export { breakage } from "./breakage.ts";
export { race } from "./race.ts";
export { results } from "./results.ts";
export { watch } from "./watch/film.ts";
