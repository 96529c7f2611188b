import { code } from "./grading.ts";

/** What grades say of a repaired plan. */
export const repair = {
  distribution: (operator: string) => `${operator} gets its rows distributed as it requires`,
  ordering: (operator: string) => `${operator} gets its rows sorted as it requires`,
  operator: (name: string, nth: number | undefined) => (nth ? `${code(name)} no. ${nth} from the top` : code(name)),
  tooMany: (limit: number) => `The answer is past the limit of ${limit} added operators.`,
  useless: (line: string) => `As the plan stands, ${code(line)} meets no requirement.`,
  lean: "Nothing is needless",
  input: (index: number, count: number): string =>
    count === 1 ? "Its input" : `Its ${index ? "right" : "left"} input`,
  notDistributed: (input: string) => `${input} is not distributed as required.`,
  notInStep: "Its two inputs are not in step: they must hash matching keys, in one order, into as many partitions.",
  notSorted: (input: string) => `${input} is not sorted as required.`,
  unsorted: "no order",
  needless: (line: string) => `The plan works as well without ${code(line)}.`,
  oneTask: "A single partition gives all the rows to one task, which no operator here requires.",
  moreThanSpark: (name: string) => `Spark gets by with fewer ${code(name)} operators.`,
  strayBroadcast: "A `BroadcastExchange` must stand directly under a join that builds that side.",
  expectedOperator: (expected: string, found: string) =>
    `Expected ${code(expected)} or an Exchange or Sort, found ${code(found)}. Only add lines.`,
  missingOperator: (expected: string) => `The plan ends before its ${code(expected)}. Only add lines.`,
  pastTheEnd: "This line has no operator below it.",
  unreadable:
    "Write `Exchange hashpartitioning(a, b, 200)`, `Exchange rangepartitioning(a ASC, 200)`, `Exchange SinglePartition`, `BroadcastExchange` or `Sort [a ASC, b DESC]`.",
  unknownColumn: (name: string, known: readonly string[]) =>
    `The rows here have no ${code(name)}. They have ${known.map(code).join(", ")}.`,
  ambiguousColumn: (name: string, known: readonly string[]) =>
    `${code(name)} could be ${known.map(code).join(" or ")}.`,
};
