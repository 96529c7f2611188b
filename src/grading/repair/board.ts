import { withoutIds } from "../../insight/operator-line.ts";
import { type TextTree, treeText } from "../../planner/explain/tree-text.ts";

/** An operator of the plan to be repaired, as plain data. A board lists them parents first. */
export interface BoardRow {
  readonly line: string;
  /** The places of its children in the list. */
  readonly children: readonly number[];
  /** What its output can be partitioned or sorted by. */
  readonly keys: readonly string[];
}

export type Board = readonly BoardRow[];

export interface Insertion {
  readonly line: string;
  /** The row whose output it takes. Of several above one row, the topmost is listed first. */
  readonly above: number;
}

export interface WrittenInsertion extends Insertion {
  readonly lineNumber: number;
}

/** Where a text stops being the board's plan with lines added. */
export interface Mismatch {
  readonly lineNumber: number;
  readonly expected: string | undefined;
  readonly found: string | undefined;
}

export const operatorName = (line: string): string => /^\w*/.exec(line)?.[0] ?? "";

const isInsertable = (line: string): boolean => /^(Exchange|BroadcastExchange|Sort)\b/.test(line);

/** Spark's own text of the finished plan also has these lines, and is a right answer. */
const isNoise = (line: string): boolean => /^($|==|AdaptiveSparkPlan\b|ColumnarToRow\b)/.test(line);

const isRow = (line: string, row: BoardRow): boolean =>
  isInsertable(line) ? withoutIds(line) === withoutIds(row.line) : operatorName(line) === operatorName(row.line);

/** An added operator has one child, so the order of the lines says where it is, and indentation need not be right. */
export function readInsertions(board: Board, text: string): { insertions: WrittenInsertion[]; mismatch?: Mismatch } {
  const insertions: WrittenInsertion[] = [];
  const lines = text.split("\n").map((line) => line.replace(/^[\s:+-]*(\*\(\d+\) )?/, "").trimEnd());
  let above = 0;
  for (const [index, line] of lines.entries()) {
    const row = board[above];
    const lineNumber = index + 1;
    if (isNoise(line)) continue;
    if (row && isRow(line, row)) above++;
    else if (row && isInsertable(line)) insertions.push({ line, above, lineNumber });
    else return { insertions, mismatch: { lineNumber, expected: row?.line, found: line } };
  }
  const expected = board[above]?.line;
  return expected ? { insertions, mismatch: { lineNumber: lines.length, expected, found: undefined } } : { insertions };
}

export function boardText(board: Board, insertions: readonly Insertion[] = []): string {
  const treeAt = (place: number): TextTree => {
    const { line = "", children = [] } = board[place] ?? {};
    return insertions
      .filter(({ above }) => above === place)
      .reduceRight<TextTree>((child, added) => ({ line: added.line, children: [child] }), {
        line,
        children: children.map(treeAt),
      });
  };
  return treeText(treeAt(0));
}
