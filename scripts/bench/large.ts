// Times every text of very large queries, at a tenth of their size and in full, and the refusal of larger ones.
import { throws } from "node:assert/strict";
import { PLAN_TEXTS, planQuery, planText, type QueryRequest } from "../../src/planner/index.ts";
import { EXCESSIVE_INPUTS, LARGE_INPUTS } from "../../test/planner/large-inputs.ts";
import { bestMs, rounded } from "./measure.ts";

const RUNS = 3;

function measure(request: QueryRequest): { ms: number; characters: number } {
  let characters = 0;
  const ms = bestMs(RUNS, () => {
    const execution = planQuery(request);
    characters = PLAN_TEXTS.reduce((sum, name) => sum + planText(execution, name).length, 0);
  });
  return { ms, characters };
}

console.table(
  LARGE_INPUTS.map(({ name, size, request }) => {
    // The full size goes first, so that the small one does not pay for warming up.
    const [full, tenth] = [measure(request(size)), measure(request(size / 10))];
    return {
      query: `${size} ${name}`,
      "a tenth (ms)": rounded(tenth.ms),
      "in full (ms)": rounded(full.ms),
      "growth of time": rounded(full.ms / tenth.ms),
      "growth of text": rounded(full.characters / tenth.characters),
    };
  }),
);
console.table(
  EXCESSIVE_INPUTS.map(({ name, request }) => ({
    input: name,
    "refused in (ms)": rounded(bestMs(RUNS, () => throws(() => planQuery(request), { condition: "LIMIT_EXCEEDED" }))),
  })),
);
console.log(`The process took at most ${Math.round(process.resourceUsage().maxRSS / 1024)} MB of memory.`);
