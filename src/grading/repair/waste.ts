import { withoutIds } from "../../insight/operator-line.ts";
import type { repairText } from "../../text/repair.ts";
import type { Finding } from "../grade.ts";
import { type Insertion, operatorName } from "./board.ts";
import type { Puzzle } from "./puzzle.ts";
import { type Addition, broadcastAskedOf, countShortfalls } from "./requirements.ts";

type Text = ReturnType<typeof repairText>;

const isOneTask = (line: string): boolean => /^Exchange +SinglePartition|^Exchange.*, *0*1 *\)/i.test(line);

/** What an answer adds that it need not. */
export function waste(puzzle: Puzzle, additions: readonly Addition[], text: Text): Finding | undefined {
  const isStrayBroadcast = ({ operator, above }: Addition, index: number): boolean =>
    operator.kind === "BroadcastExchange" &&
    (additions[index - 1]?.above === above || !broadcastAskedOf(puzzle, above));
  if (additions.some(isStrayBroadcast)) return { feedback: text.strayBroadcast };

  const lacking = countShortfalls(puzzle, additions);
  const needless = additions.find((_, index) => countShortfalls(puzzle, additions.toSpliced(index, 1)) <= lacking);
  if (needless) return { feedback: (lacking > 0 ? text.useless : text.needless)(withoutIds(needless.line)) };

  // Each addition is needed given the others, yet other choices might need fewer.
  const excess = (test: (line: string) => boolean): Finding | undefined => {
    const count = (list: readonly Insertion[]): number => list.filter(({ line }) => test(line)).length;
    const [expected, found] = [count(puzzle.solution), count(additions)];
    return found > expected ? { expected: String(expected), found: String(found) } : undefined;
  };
  if (excess(isOneTask)) return { feedback: text.oneTask };
  for (const name of ["Exchange", "Sort"]) {
    const counts = excess((line) => operatorName(line) === name);
    if (counts) return { feedback: text.moreThanSpark(name), ...counts };
  }
  return undefined;
}
