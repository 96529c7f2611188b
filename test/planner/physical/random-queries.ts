import fc from "fast-check";
import { TABLES } from "./fixture.ts";

const column = fc.constantFrom("k", "j", "v");
const hint = fc.constantFrom("", "", "BROADCAST(a)", "BROADCAST(b)", "MERGE(a)", "SHUFFLE_HASH(a)", "SHUFFLE_HASH(b)");
const joinType = fc.constantFrom("INNER", "LEFT", "RIGHT", "FULL", "LEFT SEMI", "LEFT ANTI");
const condition = fc.constantFrom("a.k = b.k", "a.k = b.j", "a.j = b.j AND a.k = b.k", "a.k <=> b.k", "a.k < b.k");

const over = (input, c) => [
  `SELECT * FROM ${input} WHERE ${c} > 2`,
  `SELECT j AS k, k AS j, v, s FROM ${input}`,
  `SELECT k, j, int(sum(v)) AS v, 'x' AS s FROM ${input} GROUP BY k, j`,
  `SELECT ${c} AS k, int(count(DISTINCT j)) AS j, max(v) AS v, max(s) AS s FROM ${input} GROUP BY 1`,
  `SELECT k, j, rank() OVER (PARTITION BY ${c} ORDER BY s) AS v, s FROM ${input}`,
  `SELECT /*+ REPARTITION(${c}) */ * FROM ${input}`,
  `SELECT /*+ REPARTITION(5, ${c}) */ * FROM ${input}`,
  `SELECT /*+ REPARTITION_BY_RANGE(${c}) */ * FROM ${input}`,
  `SELECT /*+ COALESCE(1) */ * FROM ${input}`,
  `SELECT * FROM ${input} SORT BY ${c}`,
  `SELECT * FROM ${input} ORDER BY ${c} LIMIT 9`,
  `SELECT * FROM ${input} ORDER BY ${c} OFFSET 2`,
  `SELECT * FROM ${input} LIMIT 7`,
];

function joined([left, right, type, on, hinted]) {
  const value = /SEMI|ANTI/.test(type) ? "a.v" : "b.v";
  return `(SELECT ${hinted && `/*+ ${hinted} */`} a.k, a.j, ${value}, a.s FROM ${left} a ${type} JOIN ${right} b ON ${on})`;
}

/** Every relation has the columns k, j, v and s, so that any operator can stand on any other. */
function relation(depth) {
  const table = fc.constantFrom(...TABLES.map((name) => `(SELECT k, j, v, s FROM ${name})`));
  if (depth === 0) return table;
  const input = relation(depth - 1);
  return fc.oneof(
    table,
    {
      weight: 4,
      arbitrary: fc
        .tuple(input, column)
        .chain(([from, c]) => fc.constantFrom(...over(from, c).map((query) => `(${query})`))),
    },
    { weight: 4, arbitrary: fc.tuple(input, input, joinType, condition, hint).map(joined) },
    fc.tuple(input, input).map(([left, right]) => `(${left} UNION ALL ${right})`),
  );
}

export const queries = relation(3).map((from) => `SELECT * FROM ${from}`);

export const settings = fc.record({
  "adaptive.enabled": fc.boolean(),
  "join.preferSortMergeJoin": fc.boolean(),
  "shuffle.partitions": fc.constantFrom(4, 16, 200),
  "bucketing.coalesceBucketsInJoin.enabled": fc.boolean(),
  requireAllClusterKeysForCoPartition: fc.boolean(),
});
