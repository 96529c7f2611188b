import { code } from "./grading.ts";
import { marking } from "./marking.ts";

/** What grades say of a learner's code. */
export const implement = {
  ...marking.implement,
  notExported: (name: string) => `The file exports no function called ${code(name)}.`,
  smallest: "Smallest failing input found",
  memory: "The code ran out of memory. Look for a list that never stops growing.",
  stack: "The code ran out of stack. Look for recursion that never ends.",
  output: "The result is far larger than any right one.",
  thrown: (message: string) => `The code threw ${code(message)}.`,
};
