import type { QueryRequest } from "../../planner/session/request.ts";
import type { PredictQuestion } from "../items.ts";
import type { Random } from "../random.ts";
import { withSizes } from "../sizes.ts";

type SizeChoice = PredictQuestion["sizes"][string];

export function hasVariants({ sizes, conf, vary }: PredictQuestion): boolean {
  const choices = [...Object.values(sizes), ...Object.values(conf), ...Object.values(vary)];
  return choices.some((choice) => !Array.isArray(choice) || choice.length > 1);
}

/** Evenly over the orders of magnitude, and to two digits of its unit, so that the size shown is the size planned. */
function drawSize(choice: SizeChoice, random: Random): number {
  if (Array.isArray(choice)) return random.pick(choice);
  const { from, to } = choice;
  const exact = from * (to / from) ** (random.integer(0, 1000) / 1000);
  const unit = 1024 ** Math.floor(Math.log2(exact) / 10);
  const rounded = Math.round(Number((exact / unit).toPrecision(2))) * unit;
  return Math.min(to, Math.max(from, rounded));
}

export function drawRequest(question: PredictQuestion, random: Random): QueryRequest {
  const sizes = Object.entries(question.sizes).map(([table, choice]) => [table, drawSize(choice, random)] as const);
  const conf = Object.entries(question.conf).map(([key, values]) => [key, random.pick(values)]);
  const words = new Map(Object.entries(question.vary).map(([name, choices]) => [name, random.pick(choices)]));
  // An empty choice takes the space after it along.
  const source = question.query.replace(/\$(\w+)( ?)/g, (written, name, space) => {
    const word = words.get(name);
    return word === undefined ? written : word && word + space;
  });
  const catalog = withSizes(question.catalog, sizes);
  return { language: question.language, source, catalog, conf: Object.fromEntries(conf), now: 0 };
}
