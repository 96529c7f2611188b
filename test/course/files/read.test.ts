import { expect, test } from "vitest";
import * as z from "zod";
import { parseLocated } from "../../../src/course/files/read.ts";
import { textIn } from "../../../src/grading/schema/common.ts";

const schema = z.strictObject({ texts: z.array(textIn("en")), numbers: z.array(z.number()).default([]) });
const read = (text: string) => parseLocated(text, "a.yaml", schema).data;

test("a number keeps its spelling where text is wanted, and is a number elsewhere", () => {
  expect(read("texts: [3.0, 007, 4.10, 200]\nnumbers: [1.50, 2.0, 3]")).toEqual({
    texts: ["3.0", "007", "4.10", "200"],
    numbers: [1.5, 2, 3],
  });
});

test("comments stay comments, and a # that cuts a sentence is refused", () => {
  expect(read('texts:\n  - k#12 # an id\n  - "the # of rows"').texts).toEqual(["k#12", "the # of rows"]);
  expect(() => read("texts:\n  - the # of rows")).toThrow(/a.yaml:2: .*after "the"/);
});
