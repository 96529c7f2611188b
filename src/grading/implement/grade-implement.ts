import { implementText } from "../../text/implement.ts";
import { criterion, type Finding, type Grade, graded, recorded, unchecked } from "../grade.ts";
import type { ImplementExercise } from "../items.ts";
import { type Failure, openSandbox, type Sandbox } from "../sandbox/sandbox.ts";
import { withWatchdog } from "../watchdog.ts";
import { type Reference, referenceOf } from "./reference.ts";
import { callText, valueText } from "./values.ts";

type Text = ReturnType<typeof implementText>;

const failureText = (failure: Failure, text: Text): string =>
  failure.cause === "thrown" ? text.thrown(failure.message) : text[failure.cause];

/** Cases come smallest first, so the first that fails is the smallest counterexample. */
function counterexample(
  exercise: ImplementExercise,
  group: string,
  sandbox: Sandbox,
  reference: Reference,
): Finding | undefined {
  const text = implementText(exercise.locale);
  for (const example of reference.cases.get(group) ?? []) {
    const outcome = sandbox.call(exercise.function, example.args);
    if ("value" in outcome && reference.accepts(outcome.value, example, group)) continue;
    return {
      feedback: "value" in outcome ? text.smallest : failureText(outcome.failure, text),
      input: callText(exercise.function, example.args),
      expected: valueText(example.expected),
      found: "value" in outcome ? valueText(outcome.value) : undefined,
      log: outcome.log || undefined,
    };
  }
  return undefined;
}

function loadingFault(exercise: ImplementExercise, sandbox: Sandbox): string | undefined {
  const text = implementText(exercise.locale);
  const outcome = sandbox.load();
  if ("failure" in outcome) return failureText(outcome.failure, text);
  const isExported = Array.isArray(outcome.value) && outcome.value.includes(exercise.function);
  return isExported ? undefined : text.notExported(exercise.function);
}

function rejected(exercise: ImplementExercise, feedback: string): Grade {
  const label = implementText(exercise.locale).loads(exercise.function);
  const rest = exercise.criteria.map(({ id, label, weight }) => unchecked(id, label, weight));
  return graded([criterion("runs", label, 0, { feedback }), ...rest]);
}

function judge(exercise: ImplementExercise, sandbox: Sandbox, reference: Reference | undefined): Grade {
  const fault = loadingFault(exercise, sandbox);
  if (fault) return rejected(exercise, fault);
  const runs = criterion("runs", implementText(exercise.locale).loads(exercise.function), 0, undefined);
  if (!reference) return recorded([runs]);
  const tried = exercise.criteria.map(({ id, label, weight }) =>
    criterion(id, label, weight, counterexample(exercise, id, sandbox, reference)),
  );
  return graded([runs, ...tried]);
}

export async function gradeImplementation(exercise: ImplementExercise, code: string): Promise<Grade> {
  const reference = exercise.key && (await referenceOf(exercise));
  let sandbox: Sandbox;
  try {
    sandbox = await openSandbox(new Map(Object.entries({ api: exercise.api, answer: code })), "answer");
  } catch (error) {
    if (!(error instanceof SyntaxError || error instanceof RangeError)) throw error;
    return rejected(exercise, error.message);
  }
  const tooSlow = implementText(exercise.locale).time;
  return withWatchdog(() => judge(exercise, sandbox, reference)) ?? rejected(exercise, tooSlow);
}
