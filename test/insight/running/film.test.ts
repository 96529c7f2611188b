import fc from "fast-check";
import { expect, test } from "vitest";
import { watch } from "../../../src/insight/running/watch/film.ts";
import { LOCALES } from "../../../src/text/index.ts";
import { caption } from "../../../src/text/watch.ts";
import { rowsArbitrary, run, table } from "../../executor/tables.ts";

const pairs = (keys) => keys.map((key, index) => [key, index]);
const TABLES = [table("a", pairs([5, 4, 3, 2, 1, 5, 4, 3, 8])), table("b", pairs([1, 2, 3, 4, 5, 9]))];

const query = (hint, type = "", on = "a.k = b.k") => `SELECT /*+ ${hint}(b) */ * FROM a ${type} JOIN b ON ${on}`;

function filmOf(source, { tables = TABLES, without = [], conf = {} } = {}) {
  return watch({ language: "sql", source, conf, catalog: { tables } }, { join: 0, without }).answer;
}

const keysAt = ({ tokens }, side, task) =>
  tokens
    .filter((token) => token.side === side && token.stops.at(-1).task === task)
    .sort((a, b) => a.stops.at(-1).slot - b.stops.at(-1).slot)
    .map(({ key }) => key);

test.each([
  [query("MERGE"), "scan shuffle sort merge end"],
  [query("SHUFFLE_HASH"), "scan shuffle build probe end"],
  [query("BROADCAST"), "scan stay broadcast build probe end"],
  [query("BROADCAST", "", "a.k < b.k"), "scan stay broadcast loop end"],
  [query("SHUFFLE_REPLICATE_NL"), "scan replicate loop end"],
])("%s goes through %s", (source, chapters) => {
  expect([...new Set(filmOf(source).steps.map(({ chapter }) => chapter))].join(" ")).toBe(chapters);
});

test("a row goes to the task of Spark's hash, and is sorted there", () => {
  const film = filmOf(query("MERGE"));
  for (const task of [0, 1, 2]) {
    expect(keysAt(film, "left", task)).toEqual(
      run(`SELECT k FROM a WHERE pmod(hash(k), 3) = ${task} ORDER BY k`, TABLES),
    );
  }
});

test("every task gets the whole broadcast", () => {
  const film = filmOf(query("BROADCAST"));
  for (const task of [0, 1, 2]) expect(keysAt(film, "right", task).sort().join("")).toBe("123459");
});

test("a bucketed side stays where it is", () => {
  const tables = [{ ...TABLES[0], buckets: { columns: ["k"], count: 8 } }, TABLES[1]];
  const film = filmOf(query("MERGE"), { tables });
  expect(film.steps[1].action).toEqual({ kind: "stay", side: "left", because: "partitioned" });
  expect(film.products).toHaveLength(8);
});

test("a table joined to itself through a reused Exchange has two sides", () => {
  const conf = { "spark.sql.adaptive.enabled": "false" };
  const film = filmOf("SELECT * FROM b x JOIN b y ON x.k = y.k", { conf });
  expect(film.products.map(({ left, right }) => `${film.tokens[left].side} ${film.tokens[right].side}`)).toEqual(
    Array(5).fill("left right"),
  );
});

test.each(["Exchange", "Sort"])("without the %s, the rows that were lost are counted and marked", (operator) => {
  const { harm, products, steps } = filmOf(query("MERGE"), { without: [operator] });
  expect(harm.lost).toBeGreaterThan(0);
  expect(harm).toEqual({ expected: 8, lost: 8 - products.length, wrong: 0 });
  expect(steps.at(-1).focus.length).toBeGreaterThan(1);
});

test("a query without a join has no film", () => {
  expect(filmOf("SELECT * FROM a")).toBeUndefined();
});

test("any film shows the true join of its rows, each in a place of its own, with a caption for every step", () => {
  const hints = fc.constantFrom("MERGE", "SHUFFLE_HASH", "BROADCAST", "SHUFFLE_REPLICATE_NL");
  const types = fc.constantFrom("", "LEFT", "RIGHT", "FULL", "SEMI", "ANTI");
  const conditions = fc.constantFrom("a.k = b.k", "a.k < b.k");
  fc.assert(
    fc.property(rowsArbitrary, rowsArbitrary, hints, types, conditions, (a, b, hint, type, on) => {
      const source = query(hint, type, on);
      const film = filmOf(source, { tables: [table("a", a), table("b", b)] });
      const place = (side, { task, slot }) => `${side} ${task} ${slot}`;
      const shown = (side) => {
        const read = new Map(
          film.tokens.filter((token) => token.side === side).map(({ key, stops }) => [place(side, stops[0]), key]),
        );
        return [...read.values()].map((key) => [key && Number(key), 0]);
      };
      expect(film.products).toHaveLength(run(source, [table("a", shown("left")), table("b", shown("right"))]).length);
      expect(new Set(film.tokens.map(({ side, stops }) => place(side, stops.at(-1)))).size).toBe(film.tokens.length);
      for (const { from, left, right } of film.products) {
        expect(film.steps[from].focus).toEqual(
          expect.arrayContaining([left, right].filter((token) => token !== undefined)),
        );
      }
      for (const locale of LOCALES) {
        expect(film.steps.map((step) => caption(film, step, locale)).join()).not.toContain("undefined");
      }
    }),
    { seed: 5, numRuns: 150 },
  );
});
