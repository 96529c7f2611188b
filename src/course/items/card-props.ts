import { givenFacts, givenTables } from "../../grading/given.ts";
import type { RepairExercise, TuneExercise } from "../../grading/items.ts";
import { puzzleOf } from "../../grading/repair/puzzle.ts";
import { goalLabel } from "../../grading/tune/goal-label.ts";
import { tuneRequest } from "../../grading/tune/request.ts";
import { ask } from "../../insight/index.ts";
import type { RepairProps } from "../../ui/exercise/RepairCard.tsx";
import { OPENING_PLAN, type TuneProps } from "../../ui/exercise/TuneCard.tsx";

/** What a card shows that takes the planner to work out. It is done at build time, so the page reads without script. */
export function tuneProps(exercise: TuneExercise): Pick<TuneProps, "goals" | "sizes" | "plan"> {
  const {
    locale,
    scenarios,
    starters: [starter = { value: "" }],
  } = exercise;
  const plan = ask("plan", tuneRequest(exercise, starter), OPENING_PLAN);
  const sizes = scenarios.map((scenario) => {
    const tables = plan.problem ? [] : givenTables(tuneRequest(exercise, starter, scenario), locale);
    return tables.map(({ name, value }) => `\`${name}\` ${value}`).join(" · ");
  });
  return { goals: exercise.goals.map((goal) => goalLabel(goal, exercise)), sizes, plan };
}

export function repairProps({ request, locale }: RepairExercise): Pick<RepairProps, "board" | "given" | "partitions"> {
  const { board, settings } = puzzleOf(request);
  return { board, given: givenFacts(request, locale), partitions: settings.shufflePartitions };
}
