import { formatBytes } from "../../planner/statistics/format.ts";
import { gradingText } from "../../text/grading.ts";
import type { Locale } from "../../text/index.ts";
import type { TuneExercise } from "../items.ts";
import type { Goal } from "../schema/exercise.ts";

function demand(goal: Goal, locale: Locale): string {
  const { goals, range } = gradingText(locale).tune;
  switch (goal.goal) {
    case "join":
      return goals.join(goal.of, goal.operator);
    case "build":
      return goals.build(goal.of, goal.table);
    case "exchanges":
      return goals.exchanges(goal.atMost);
    case "broadcastSize":
      return goals.broadcastSize(formatBytes(BigInt(goal.atMost)));
    case "sameShape":
      return goals.sameShape;
    case "operators":
      return goals.operators(goal.name, goal.containing, range(goal.atLeast, goal.atMost));
  }
}

export function goalLabel(goal: Goal, { locale, scenarios }: TuneExercise): string {
  if (goal.label) return goal.label;
  const chosen = scenarios.filter(({ id }) => goal.in?.includes(id)).map(({ id, label = id }) => label);
  const text = demand(goal, locale);
  return chosen.length > 0 ? gradingText(locale).tune.onlyIn(text, chosen) : text;
}
