import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { expect, it } from "vitest";
import { parseDraft } from "../../src/ui/live/draft.ts";
import { LINK_LIMIT, packLink, unpackLink } from "../../src/ui/live/share-link.ts";

/** Never change this file: links like it are out in the world. */
const FROZEN = readFileSync(new URL("fixtures/share-link-v1.txt", import.meta.url), "utf8").trim();

const linkTo = (text: string) => `#v1.${deflateSync(text).toString("base64url")}`;

it("opens a version 1 link whole", async () => {
  expect(await unpackLink(FROZEN)).toEqual({
    sources: { sql: "SELECT '<b>小明</b>' AS who FROM parcels p JOIN depots d ON p.depotId = d.depotId" },
    conf: { "spark.sql.autoBroadcastJoinThreshold": "64MB" },
    tables: [
      {
        name: "parcels",
        columns: "depotId int, day date",
        format: "orc",
        sizeInBytes: 2 ** 33,
        partitions: { column: "day", values: ["2025-01-01"] },
      },
      {
        name: "depots",
        columns: "depotId int",
        format: "parquet",
        sizeInBytes: 2 ** 30,
        analyzed: { sizeInBytes: 2 ** 25, rowCount: 9 },
        buckets: { columns: ["depotId"], count: 4 },
      },
    ],
  });
});

it("opens edits that were stored in version 1", () => {
  const stored =
    '{"version":1,"sources":{"scala":"users","sql":"SELECT 1"},"conf":{"spark.sql.shuffle.partitions":"8"},"tables":[]}';
  expect(parseDraft(stored)).toEqual({
    sources: { scala: "users", sql: "SELECT 1" },
    conf: { "spark.sql.shuffle.partitions": "8" },
    tables: [],
  });
});

it("carries any text", () =>
  fc.assert(
    fc.asyncProperty(fc.string({ unit: "binary" }), async (python) => {
      const draft = { sources: { python }, conf: {}, tables: [] };
      expect(await unpackLink(await packLink(draft))).toEqual(draft);
    }),
    { seed: 1, numRuns: 30 },
  ));

it("calls a link damaged wherever it is cut", async () => {
  for (let length = 3; length < FROZEN.length; length += 7)
    expect(await unpackLink(FROZEN.slice(0, length))).toBe("damaged");
});

it.each([
  ["one wrong character", FROZEN.slice(0, 40) + (FROZEN[40] === "A" ? "B" : "A") + FROZEN.slice(41), "damaged"],
  ["other content", linkTo('{"version":1,"sources":{"sql":3}}'), "damaged"],
  ["no query", linkTo('{"version":1,"sources":{},"conf":{},"tables":[]}'), "damaged"],
  ["a later version", FROZEN.replace("v1", "v2"), "newer"],
  ["too much once unpacked", linkTo(" ".repeat(LINK_LIMIT * 10)), "tooLarge"],
  ["a heading's anchor", "#_top", undefined],
])("answers a fragment with %s", async (_, fragment, problem) => {
  expect(await unpackLink(fragment)).toBe(problem);
});
