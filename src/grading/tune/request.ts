import type { CatalogSpec } from "../../planner/catalog/table.ts";
import type { QueryRequest } from "../../planner/session/request.ts";
import { type Answer, answerText } from "../answer.ts";
import type { Scenario, TuneExercise } from "../items.ts";
import { withSizes } from "../sizes.ts";

/** A fixed day, so that a query with `current_date()` gets the same grade whenever it is graded. */
const NOW = Date.UTC(2025, 0, 1);

export function tuneRequest(
  exercise: TuneExercise,
  answer: Answer,
  scenario: Scenario = exercise.scenarios[0],
  tables: CatalogSpec = exercise.catalog,
): QueryRequest {
  const catalog = withSizes(tables, Object.entries(scenario.sizes));
  const language = answer.language ?? exercise.language;
  return { language, source: answerText(answer), catalog, conf: exercise.conf, now: NOW };
}
