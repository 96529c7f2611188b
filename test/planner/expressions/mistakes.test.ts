import { describe, expect, it } from "vitest";
import { mistakeIn } from "../analyzer/fixture.ts";

describe("a mistake in a call or an operand", () => {
  it.each([
    ["lenght(name)", "UNRESOLVED_ROUTINE", "lenght"],
    ["constructor(name)", "UNRESOLVED_ROUTINE", "constructor"],
    ["aes_encrypt(name, name)", "NOT_MODELLED", "aes_encrypt"],
    ["substr(name)", "WRONG_NUM_ARGS.WITHOUT_SUGGESTION", "2 to 3 arguments"],
    ["year(age)", "DATATYPE_MISMATCH.UNEXPECTED_INPUT_TYPE", "must be DATE, but is age (INT)"],
    ["age + true", "DATATYPE_MISMATCH.BINARY_OP_DIFF_TYPES", "age (INT) and true (BOOLEAN)"],
  ])("%s is placed and explained", (expression, condition, words) => {
    expect(mistakeIn(`SELECT id, ${expression} FROM pets`)).toMatchObject({
      condition,
      at: expression,
      message: expect.stringContaining(words),
    });
  });

  it("suggests the function that was meant", () => {
    expect(mistakeIn("SELECT lenght(name) FROM pets").suggestions[0]).toBe("length");
  });
});
