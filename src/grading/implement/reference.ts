import { memoize } from "../../planner/tree/memoize.ts";
import { answerText } from "../answer.ts";
import type { ImplementExercise } from "../items.ts";
import { hashText, seededRandom } from "../random.ts";
import { type Json, type Outcome, openSandbox } from "../sandbox/sandbox.ts";
import { SUBJECTS } from "./subjects/index.ts";
import type { Case, Subject } from "./subjects/subject.ts";
import { callText, sameValue } from "./values.ts";

/** What an answer is compared with. It never shares an interpreter with the answer. */
export interface Reference {
  /** By criterion, smallest first. */
  readonly cases: ReadonlyMap<string, readonly Case[]>;
  accepts(found: Json | undefined, example: Case, group: string): boolean;
}

const MAX_SIZE = 10;
const MAX_DRAWS_PER_CASE = 50;

/** From 1 up to MAX_SIZE, with more of the small ones, which make the clearest counterexamples. */
const sizeAt = (index: number, count: number): number => 1 + Math.floor(MAX_SIZE * (index / count) ** 1.5);

function smallestFirst(cases: readonly Case[]): Case[] {
  const distinct = new Map(cases.map((example) => [JSON.stringify(example.args), example]));
  return [...distinct].sort(([a], [b]) => a.length - b.length).map(([, example]) => example);
}

function drawCases(subject: Subject, group: string, count: number): Case[] {
  const random = seededRandom(group);
  const cases: Case[] = [];
  for (let draw = 0; cases.length < count && draw < count * MAX_DRAWS_PER_CASE; draw++) {
    const drawn = subject.draw(group, random, sizeAt(cases.length, count));
    if (drawn) cases.push(drawn);
  }
  return smallestFirst(cases);
}

function resultOf(outcome: Outcome, what: string): Json | undefined {
  if ("value" in outcome) return outcome.value;
  const { failure } = outcome;
  throw new Error(
    `${what} failed: ${failure.cause === "thrown" ? failure.message : `past the ${failure.cause} limit`}`,
  );
}

async function fromJudge({ api, criteria, key, function: name }: ImplementExercise): Promise<Reference> {
  const [solution = { value: "" }] = key?.solutions ?? [];
  const modules = new Map(Object.entries({ api, solution: answerText(solution), judge: key?.judge ?? "" }));
  const [solver, judge] = await Promise.all([openSandbox(modules, "solution"), openSandbox(modules, "judge")]);
  const hasOwnTest = (resultOf(judge.load(), "Loading judge.ts") as string[]).includes("accepts");

  const generate = (group: string, index: number, count: number): Case => {
    const input = [group, sizeAt(index, count)];
    const args = resultOf(judge.call("generate", input, hashText(`${index} ${group}`)), callText("generate", input));
    if (!Array.isArray(args))
      throw new Error("generate() in judge.ts must return the list of the function's arguments");
    return { args, expected: resultOf(solver.call(name, args), `In solution.ts, ${callText(name, args)}`) };
  };
  const casesOf = (group: string, count: number): Case[] =>
    smallestFirst(Array.from({ length: count }, (_, index) => generate(group, index, count)));

  return {
    cases: new Map(criteria.map(({ id, cases }) => [id, casesOf(id, cases)])),
    accepts(found, { args, expected }, group) {
      if (sameValue(found, expected)) return true;
      const verdict = hasOwnTest && judge.call("accepts", [found ?? null, expected ?? null, args, group]);
      return verdict && "value" in verdict && verdict.value === true;
    },
  };
}

export const referenceOf: (exercise: ImplementExercise) => Promise<Reference> = memoize(
  async (exercise): Promise<Reference> => {
    const { subject, criteria } = exercise;
    if (!subject) return fromJudge(exercise);
    return {
      cases: new Map(criteria.map(({ id, cases }) => [id, drawCases(SUBJECTS[subject], id, cases)])),
      accepts: (found, { expected }) => sameValue(found, expected),
    };
  },
);
