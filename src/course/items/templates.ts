const QUERY = `SELECT c.country, SUM(o.amount) AS total
FROM orders o
JOIN customers c ON o.customerId = c.customerId
GROUP BY c.country
`;

const indented = (text: string, spaces: number): string => text.trimEnd().replace(/^/gm, " ".repeat(spaces));

const QUIZ = `title: Check your understanding
questions:
  - id: keys
    kind: choice
    prompt: What does a hash join need?
    options:
      - id: equality
        text: An equality between the two sides
        correct: true
        feedback: The equated columns are the key that is hashed.
      - id: order
        text: Both sides sorted by the join key
        feedback: That is what a sort-merge join needs.

  - id: which-join
    kind: predict
    ask: join
    catalog: starter
    sizes:
      customers: { from: 1MB, to: 500MB }
    query: |
      SELECT * FROM orders o JOIN customers c ON o.customerId = c.customerId
`;

const TUNE = `kind: tune
title: Join without sorting
task: Make Spark join the two tables with a shuffled hash join.
catalog: starter
goals:
  - { goal: join, of: [orders, customers], operator: ShuffledHashJoin }
hints:
  - A hint stands in a comment, right after \`SELECT\`.
wrong:
  - replace: SHUFFLE_HASH(c)
    with: BROADCAST(c)
    fails: join
    feedback: That is a hash join too, but it copies \`customers\` to every executor.
`;

const REPAIR = `kind: repair
title: Make the plan runnable
task: Add the Exchanges and Sorts that the operators require, and no others.
catalog: starter
query: |
${indented(QUERY, 2)}
hints:
  - Start at the join. What does it require of each input?
`;

const IMPLEMENT = {
  "exercise.yaml": `kind: implement
title: Write a semi join
task: Keep the left keys that also occur on the right. A null key matches nothing.
function: semiJoin
criteria:
  - { id: plain, label: Keeps the keys that have a match }
  - { id: nulls, label: A null key matches nothing }
`,
  "api.ts": `/** A join key. */
export type Key = number | null;
`,
  "starter.ts": `import type { Key } from "./api.ts";

export function semiJoin(left: Key[], right: Key[]): Key[] {
  return left;
}
`,
  "solution.ts": `import type { Key } from "./api.ts";

export function semiJoin(left: Key[], right: Key[]): Key[] {
  const present = new Set(right);
  return left.filter((key) => key !== null && present.has(key));
}
`,
  "judge.ts": `import type { Key } from "./api.ts";

/** The arguments of one call. \`size\` runs from 1 to 10, and Math.random is seeded. */
export function generate(criterion: string, size: number): [Key[], Key[]] {
  const key = (): Key => (criterion === "nulls" && Math.random() < 0.4 ? null : Math.floor(Math.random() * 5));
  return [Array.from({ length: size }, key), Array.from({ length: size }, key)];
}
`,
};

const EXERCISES = {
  tune: {
    "exercise.yaml": TUNE,
    "starter.sql": QUERY,
    "solution.sql": QUERY.replace("SELECT", "SELECT /*+ SHUFFLE_HASH(c) */"),
  },
  repair: { "exercise.yaml": REPAIR },
  implement: IMPLEMENT,
};

/** A working example to edit, by path from the course's root. */
export function itemTemplate(kind: "quiz" | keyof typeof EXERCISES, id: string): Map<string, string> {
  if (kind === "quiz") return new Map([[`content/quizzes/${id}.yaml`, QUIZ]]);
  return new Map(Object.entries(EXERCISES[kind]).map(([name, text]) => [`exercises/${id}/${name}`, text]));
}
