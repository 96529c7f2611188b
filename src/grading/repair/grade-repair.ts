import { distributionText, partitioningText } from "../../planner/explain/physical-partitioning.ts";
import type { SortOrder } from "../../planner/expressions/expression.ts";
import { printExpression } from "../../planner/expressions/print.ts";
import { gradingText } from "../../text/grading.ts";
import { repairText } from "../../text/repair.ts";
import { type Criterion, criterion, type Finding, type Grade, graded, recorded, unchecked } from "../grade.ts";
import type { RepairExercise } from "../items.ts";
import { type Mismatch, operatorName, readInsertions } from "./board.ts";
import { type Puzzle, puzzleOf } from "./puzzle.ts";
import { readOperator, UnreadableLine } from "./read-operator.ts";
import { type Addition, type Shortfalls, shortfallsWith } from "./requirements.ts";
import { waste } from "./waste.ts";

type Text = ReturnType<typeof gradingText> & { readonly repair: ReturnType<typeof repairText> };

/** Each is tested by taking it out, so the work grows with the square of this. */
const MAX_ADDITIONS = 100;

function mismatchText({ expected, found }: Mismatch, { repair }: Text): string {
  if (expected === undefined) return repair.pastTheEnd;
  if (found === undefined) return repair.missingOperator(operatorName(expected));
  return repair.expectedOperator(operatorName(expected), found.slice(0, 40));
}

/** The additions, or why they cannot be read. */
function readAdditions(puzzle: Puzzle, answer: string, text: Text): Addition[] | string {
  const { insertions, mismatch } = readInsertions(puzzle.board, answer);
  if (mismatch) return text.atLine(mismatch.lineNumber, mismatchText(mismatch, text));
  if (insertions.length > MAX_ADDITIONS) return text.repair.tooMany(MAX_ADDITIONS);
  const additions: Addition[] = [];
  for (const { line, above, lineNumber } of insertions) {
    try {
      const keys = puzzle.keys[above] ?? new Map();
      additions.push({
        line,
        above,
        operator: readOperator(line, keys, puzzle.settings.shufflePartitions, text.repair),
      });
    } catch (error) {
      if (error instanceof UnreadableLine) return text.atLine(lineNumber, error.message);
      throw error;
    }
  }
  return additions;
}

function distributionFinding(
  { distribution, outOfStep }: Shortfalls,
  inputs: number,
  { repair }: Text,
): Finding | undefined {
  if (outOfStep)
    return { feedback: repair.notInStep, found: outOfStep.map((side) => partitioningText(side)).join("\n") };
  const [gap] = distribution;
  if (!gap) return undefined;
  const feedback = repair.notDistributed(repair.input(gap.input, inputs));
  return { feedback, expected: distributionText(gap.required), found: partitioningText(gap.offered) };
}

function orderingFinding({ ordering: [gap] }: Shortfalls, inputs: number, { repair }: Text): Finding | undefined {
  if (!gap) return undefined;
  const list = (order: readonly SortOrder[]): string =>
    order.map((key) => printExpression(key)).join(", ") || repair.unsorted;
  return {
    feedback: repair.notSorted(repair.input(gap.input, inputs)),
    expected: list(gap.required),
    found: list(gap.offered),
  };
}

const FINDINGS = { distribution: distributionFinding, ordering: orderingFinding };

/** A requirement that the bare plan already meets earns nothing, and is listed only if the answer breaks it. */
function requirementCriteria(puzzle: Puzzle, additions: readonly Addition[], text: Text): Criterion[] {
  const states = [shortfallsWith(puzzle, additions), shortfallsWith(puzzle, [])];
  return puzzle.board.flatMap((row, place) => {
    const name = operatorName(row.line);
    const namesakes = puzzle.board.filter(({ line }) => operatorName(line) === name);
    const nth = namesakes.indexOf(row) + 1;
    const operator = text.repair.operator(name, namesakes.length > 1 ? nth : undefined);
    return (["distribution", "ordering"] as const).flatMap((property) => {
      const [now, atFirst] = states.map(
        (state) => state[place] && FINDINGS[property](state[place], row.children.length, text),
      );
      return now || atFirst ? [criterion(`${name}-${nth}-${property}`, text.repair[property](operator), 1, now)] : [];
    });
  });
}

export function gradeRepair(exercise: RepairExercise, answer: string): Grade {
  const text = { ...gradingText(exercise.locale), repair: repairText(exercise.locale) };
  const puzzle = puzzleOf(exercise.request);
  const additions = readAdditions(puzzle, answer, text);
  if (typeof additions === "string") return graded([criterion("readable", text.readable, 0, { feedback: additions })]);
  if (!exercise.key) return recorded([criterion("readable", text.readable, 0, undefined)]);
  const lean =
    additions.length === 0
      ? unchecked("lean", text.repair.lean, 1)
      : criterion("lean", text.repair.lean, 1, waste(puzzle, additions, text.repair));
  return graded([...requirementCriteria(puzzle, additions, text), lean]);
}
