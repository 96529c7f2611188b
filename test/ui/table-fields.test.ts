import { expect, it } from "vitest";
import { fieldsOf, tableOf } from "../../src/ui/views/table-fields.ts";
import { catalogOf } from "../insight/queries.ts";

it.each(catalogOf(123_456_789).tables)("saving $name unchanged changes nothing", (table) => {
  expect(tableOf(fieldsOf(table), table)).toEqual(table);
});

it.each([
  [{ name: "two words" }, "name"],
  [{ size: "" }, "size"],
  [{ size: "-1" }, "size"],
  [{ stored: "lots" }, "stored"],
  [{ bucketColumns: "id" }, "buckets"],
  [{ bucketCount: "8" }, "buckets"],
  [{ partitionColumn: "id" }, "partitions"],
])("refuses %o", (typed, problem) => {
  const fields = fieldsOf({ name: "t", columns: "id int", sizeInBytes: 1 });
  expect(tableOf({ ...fields, ...typed }, {})).toBe(problem);
});
