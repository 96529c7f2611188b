import { join } from "node:path";
import { expect, test } from "vitest";
import { courseCatalog, readCatalog } from "../../../src/course/catalogs/load.ts";
import { packageFile } from "../../../src/course/package-root.ts";
import { scratchFolder } from "../scratch-course.ts";

function tableWith(rows: string | Uint8Array, name = "t.csv", columns = "id bigint, name string, day date") {
  const root = scratchFolder({
    "c.yaml": `tables:\n  - name: t\n    columns: ${columns}\n    size: 1.5 GiB\n    rows: ${name}`,
    [name]: rows,
  });
  return readCatalog(join(root, "c.yaml")).tables[0];
}

const CLEAN = "id,name,day\n1,Zoë,2024-03-01\n2,,\n";
const ROWS = [
  [1, "Zoë", "2024-03-01"],
  [2, null, null],
];

test("a size is read as people write it", () => {
  expect(tableWith(CLEAN)).toMatchObject({ format: "parquet", sizeInBytes: 1.5 * 2 ** 30 });
});

test.each([
  ["clean", CLEAN],
  ["by Excel", `\uFEFF${CLEAN.replaceAll("\n", "\r\n")}`],
  ["with semicolons", CLEAN.replaceAll(",", ";")],
  ["with tabs", CLEAN.replaceAll(",", "\t")],
  ["with spaces after commas", CLEAN.replaceAll(",", ", ")],
  ["with empty rows and columns", `\n${CLEAN.replaceAll("\n", ",\n")},,,\n`],
  ["with every value quoted", '"id","name","day"\n"1","Zoë","2024-03-01"\n"2","",""'],
  ["in another order and case", "Day,ID,Name\n2024-03-01,1,Zoë\n,2,"],
])("rows saved %s read the same", (_, text) => {
  expect(tableWith(text).rows).toEqual(ROWS);
});

test("rows in JSON are lists or objects", () => {
  expect(tableWith('[[1, "Zoë", "2024-03-01"], {"id": 2}]', "t.json").rows).toEqual(ROWS);
});

test("long numbers keep their digits, and any name can be a column", () => {
  const text = "__proto__,constructor\n9007199254740993,0.10";
  const { rows } = tableWith(text, "t.csv", "__proto__ bigint, constructor decimal(3,2)");
  expect(rows).toEqual([["9007199254740993", "0.10"]]);
});

test.each([
  ["an ambiguous date", "id,name,day\n1,a,01/02/2024", /t.csv:2: day: expected a date such as/],
  ["a day that does not exist", "id,name,day\n1,a,2024-02-30", /t.csv:2: day: /],
  ["a grouped number", 'id,name,day\n"1,234",a,', /t.csv:2: id: .*found "1,234"/],
  ["a title above the header", `Report\n${CLEAN}`, /t.csv:1: .*\n.*this line: id,name,day/],
  ["a misspelt column", "id,nmae,day\n", /Did you mean "name"/],
  ["an unquoted comma", "id,name,day\n1,a,b,2024-03-01", /t.csv:2: Expected 3 values, found 4/],
  ["a legacy encoding", Buffer.from(CLEAN, "latin1"), /CSV UTF-8/],
  ["UTF-16", Buffer.from("id,name,day", "utf16le"), /CSV UTF-8/],
  ["too many rows", `id,name,day\n${"1,a,\n".repeat(10_001)}`, /at most 10000 sample rows/],
])("%s is refused with its cause", (_, text, message) => {
  expect(() => tableWith(text)).toThrow(message);
});

test("every table of the course has sample rows", () => {
  const empty = courseCatalog(undefined, packageFile()).tables.filter(({ rows }) => !rows?.length);
  expect(empty).toEqual([]);
});
