import { withoutIds } from "../../insight/operator-line.ts";
import { distributionText, partitioningText } from "../../planner/explain/physical-partitioning.ts";
import type { SortOrder } from "../../planner/expressions/expression.ts";
import { printExpression } from "../../planner/expressions/print.ts";
import type { ChildVerdict } from "../../planner/physical/verdicts.ts";
import { gradingText } from "../../text/grading.ts";
import { type Criterion, criterion, type Finding, type Grade, graded, recorded, unchecked } from "../grade.ts";
import type { RepairExercise } from "../items.ts";
import { type Mismatch, operatorName, readInsertions } from "./board.ts";
import { type Puzzle, puzzleOf } from "./puzzle.ts";
import { readOperator, UnreadableLine } from "./read-operator.ts";
import { type Addition, broadcastAskedOf, countUnmet, verdictsWith } from "./requirements.ts";

type Text = ReturnType<typeof gradingText>;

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

const OUT_OF_STEP = new Set([
  "onlySomeJoinKeys",
  "rangesCannotBeMatched",
  "partitionCountDiffers",
  "keysPairDifferently",
]);

function distributionFinding({ distribution: verdict }: ChildVerdict, input: string, text: Text): Finding {
  return {
    feedback: OUT_OF_STEP.has(verdict.reason) ? text.repair.notInStep(input) : text.repair.notDistributed(input),
    expected: distributionText(verdict.required),
    found: partitioningText(verdict.offered),
  };
}

function orderingFinding({ ordering }: ChildVerdict, input: string, text: Text): Finding {
  const list = (order: readonly SortOrder[]): string => order.map(printExpression).join(", ") || text.repair.unsorted;
  return { feedback: text.repair.notSorted(input), expected: list(ordering.required), found: list(ordering.offered) };
}

const FINDINGS = { distribution: distributionFinding, ordering: orderingFinding };

/** A requirement that the bare plan already meets earns nothing, and is listed only if the answer breaks it. */
function requirementCriteria(puzzle: Puzzle, additions: readonly Addition[], text: Text): Criterion[] {
  const before = verdictsWith(puzzle, []);
  const counts = new Map<string, number>();
  return verdictsWith(puzzle, additions).flatMap((verdicts, place) => {
    const name = operatorName(puzzle.board[place]?.line ?? "");
    const nth = (counts.get(name) ?? 0) + 1;
    counts.set(name, nth);
    return (["distribution", "ordering"] as const).flatMap((property) => {
      const isUnmet = (verdict: ChildVerdict): boolean => !verdict[property].satisfied;
      const unmet = verdicts.find(isUnmet);
      if (!unmet && !before[place]?.some(isUnmet)) return [];
      const finding =
        unmet && FINDINGS[property](unmet, text.repair.input(verdicts.indexOf(unmet), verdicts.length), text);
      const isOneOfSeveral = puzzle.board.filter(({ line }) => operatorName(line) === name).length > 1;
      const label = text.repair[property](text.repair.operator(name, isOneOfSeveral ? nth : undefined));
      return [criterion(`${name}-${nth}-${property}`, label, 1, finding)];
    });
  });
}

function strayBroadcast(puzzle: Puzzle, additions: readonly Addition[]): Addition | undefined {
  return additions.find(
    ({ operator, above }, index) =>
      operator.kind === "BroadcastExchange" &&
      (additions[index - 1]?.above === above || !broadcastAskedOf(puzzle, above)),
  );
}

function waste(puzzle: Puzzle, additions: readonly Addition[], { repair }: Text): Finding | undefined {
  if (strayBroadcast(puzzle, additions)) return { feedback: repair.strayBroadcast };
  const unmet = countUnmet(puzzle, additions);
  const needless = additions.find((_, index) => countUnmet(puzzle, additions.toSpliced(index, 1)) <= unmet);
  if (needless) return { feedback: (unmet > 0 ? repair.useless : repair.needless)(withoutIds(needless.line)) };

  const isOneTask = (line: string): boolean => /^Exchange +SinglePartition|^Exchange.*, *1\)/i.test(line);
  const excess = (test: (line: string) => boolean): Finding | undefined => {
    const [found = 0, expected = 0] = [additions, puzzle.solution].map(
      (list) => list.filter(({ line }) => test(line)).length,
    );
    return found > expected ? { expected: String(expected), found: String(found) } : undefined;
  };
  if (excess(isOneTask)) return { feedback: repair.oneTask };
  for (const name of ["Exchange", "Sort"]) {
    const counts = excess((line) => operatorName(line) === name);
    if (counts) return { feedback: repair.moreThanSpark(name), ...counts };
  }
  return undefined;
}

export function gradeRepair(exercise: RepairExercise, answer: string): Grade {
  const text = gradingText(exercise.locale);
  const puzzle = puzzleOf(exercise.request);
  const additions = readAdditions(puzzle, answer, text);
  if (typeof additions === "string") return graded([criterion("readable", text.readable, 0, { feedback: additions })]);
  if (!exercise.key) return recorded([criterion("readable", text.readable, 0, undefined)]);
  const lean =
    additions.length === 0
      ? unchecked("lean", text.repair.lean, 1)
      : criterion("lean", text.repair.lean, 1, waste(puzzle, additions, text));
  return graded([...requirementCriteria(puzzle, additions, text), lean]);
}
