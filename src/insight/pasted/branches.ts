import { limitExceeded } from "../../planner/errors.ts";

export const MAX_OPERATORS = 5000;
const MAX_DEPTH = 500;

/** A line of a plan with the lines that hang from it. */
export interface Branch {
  readonly text: string;
  /** Where the text starts, after the `:-` and `+-` marks. */
  readonly column: number;
  /** A subquery or cached plan, which Spark indents one level further than a child. */
  readonly inner: boolean;
  readonly children: Branch[];
}

const INDENT = 3;
const BRANCH_MARK = /^[ :]*[:+]- /;
const ADAPTIVE_HEADING = /^== (Final|Current|Initial) Plan ==$/;

export const isBranchLine = (line: string): boolean => BRANCH_MARK.test(line);

export const isAdaptiveHeading = ({ text }: Branch): boolean => ADAPTIVE_HEADING.test(text);

/**
 * Reads the tree whose root is the first line. It ends at the first line that is not one of its branches.
 * Nesting follows the columns alone, as Spark 3 loses the `:` marks inside an adaptive subquery.
 */
export function readBranches(lines: readonly string[]): Branch {
  const root: Branch = { text: lines[0]?.trim() ?? "", column: -1, inner: false, children: [] };
  const open = [root];
  // A copied plan often loses the indentation of its first line alone.
  const margin = lines[0]?.includes("InMemory") ? 0 : (lines[1]?.search(/\S/) ?? 0);
  for (const [count, line] of lines.slice(1).entries()) {
    const underHeading = isAdaptiveHeading(open.at(-1) ?? root);
    const start = (underHeading ? /^[ :]*/ : BRANCH_MARK).exec(line)?.[0].length;
    if (start === undefined || start === line.length) break;
    if (count >= MAX_OPERATORS) throw limitExceeded(MAX_OPERATORS, "operators in a pasted plan");
    const branch = { text: line.slice(start), column: start, inner: false, children: [] };
    const holds = ({ text, column }: Branch): boolean =>
      isAdaptiveHeading(branch) ? text.includes("AdaptiveSparkPlan") && column <= start : column < start;
    while (!underHeading && open.length > 1 && !holds(open.at(-1) ?? root)) open.pop();
    const parent = open.at(-1) ?? root;
    const parentColumn = parent === root ? margin : parent.column;
    branch.inner = !isAdaptiveHeading(branch) && start - parentColumn > INDENT;
    parent.children.push(branch);
    if (open.push(branch) > MAX_DEPTH) throw limitExceeded(MAX_DEPTH, "levels in a pasted plan");
  }
  return root;
}
