import type { Language } from "../../planner/index.ts";
import type { Side } from "../../planner/physical/strategies/join-choice.ts";
import type { Span } from "../../planner/tree/node.ts";
import type { WrittenHint } from "./moves.ts";

/** A query's text after one edit, and the code that the edit wrote or took out. */
export interface Rewrite {
  readonly source: string;
  readonly code: string;
}

const NAMES = "broadcast(?:join)?|mapjoin|(?:shuffle_)?merge|mergejoin|shuffle_hash|shuffle_replicate_nl";
const SQL_HINT = new RegExp(`\\b(?:${NAMES})\\b(?:\\s*\\([^)]*\\))?\\s*,?`, "gi");
const HINT_METHOD = `\\s*\\.hint\\(\\s*["'](?:${NAMES})["']\\s*\\)`;
const BROADCAST_CALL = "(?:\\b\\w+\\.)?\\bbroadcast(?:\\((\\w+)\\)|(?=\\())";
const WRITTEN_HINT = new RegExp(`/\\*\\+[^]*?\\*/ ?|${HINT_METHOD}|${BROADCAST_CALL}`, "gi");

const insert = (source: string, at: number, text: string): string => source.slice(0, at) + text + source.slice(at);

/** Takes out the join hints that `chosen` picks by their place. Partitioning hints stay. */
export function withoutHints(source: string, chosen: (place: Span) => boolean): Rewrite | undefined {
  const removed: string[] = [];
  const take = (text: string, start: number): boolean =>
    chosen({ start, end: start + text.length }) && removed.push(text.trim().replace(/\s*,$/, "")) > 0;
  const rest = source.replace(WRITTEN_HINT, (text: string, argument: string | undefined, start: number) => {
    if (!text.startsWith("/*")) return take(text, start) ? (argument ?? "") : text;
    const kept = text.replace(SQL_HINT, (hint: string, at: number) => (take(hint, start + at) ? "" : hint));
    return /^\/\*\+\s*\*\//.test(kept) ? "" : kept.replace(/,?\s*\*\//, " */").replace(/\+\s+/, "+ ");
  });
  return removed.length > 0 ? { source: rest, code: removed.join(", ") } : undefined;
}

/** A name that a SQL hint can use, and where it is introduced. */
export interface Alias {
  readonly name: string;
  readonly at: number;
}

/** The SELECT whose FROM clause holds a place: the last before it that is not in brackets closed since. */
function selectAround(source: string, at: number): RegExpExecArray | undefined {
  const open: (RegExpExecArray | undefined)[] = [undefined];
  for (const token of source.matchAll(/\bSELECT\b(\s*\/\*\+)?|[()]|--.*|'[^'\n]*'/gi)) {
    const [text] = token;
    if (token.index >= at && open.some(Boolean)) break;
    if (text === "(") open.push(undefined);
    else if (text === ")" && open.length > 1) open.pop();
    else if (/^s/i.test(text)) open[open.length - 1] = token;
  }
  return open.findLast(Boolean);
}

function sqlHint(source: string, hint: WrittenHint, { name, at }: Alias): Rewrite[] {
  const select = selectAround(source, at);
  if (!select) return [];
  const call = `${hint.toUpperCase()}(${/^\w+$/.test(name) ? name : `\`${name.replaceAll("`", "``")}\``})`;
  const code = `/*+ ${call} */`;
  return [{ source: insert(source, select.index + select[0].length, select[1] ? ` ${call},` : ` ${code}`), code }];
}

function endOfArgument(source: string, start: number): number {
  let depth = 0;
  for (const { 0: token, index } of source.slice(start).matchAll(/"(?:\\.|[^"\\])*"|\s*[,)]|\(/g)) {
    if (token === "(") depth++;
    else if (!token.endsWith('"') && depth === 0) return start + index;
    else if (token.endsWith(")")) depth--;
  }
  return source.length;
}

function dataFrameHints(source: string, hint: WrittenHint, side: Side, near: number): Rewrite[] {
  const code = `.hint("${hint}")`;
  const distance = ({ index }: RegExpExecArray): number => (index <= near ? near - index : index);
  const calls = [...source.matchAll(/\.\s*(?:join|crossJoin|intersect|except|subtract)\(/g)].sort(
    (a, b) => distance(a) - distance(b),
  );
  return calls.map(({ 0: call, index }) => ({
    source: insert(source, side === "left" ? index : endOfArgument(source, index + call.length), code),
    code,
  }));
}

export interface HintTarget {
  readonly side: Side;
  /** What the side may be called in SQL, the likeliest first. */
  readonly aliases: readonly Alias[];
  /** Where the join is written. */
  readonly span: Span | undefined;
}

/** Ways to write a hint, the likeliest first. Only planning one shows whether it reaches the join. */
export function withHint(source: string, language: Language, hint: WrittenHint, target: HintTarget): Rewrite[] {
  const { side, aliases, span } = target;
  const calls = language === "sql" ? [] : dataFrameHints(source, hint, side, (span?.end ?? source.length) - 1);
  return [...calls, ...aliases.flatMap((alias) => sqlHint(source, hint, alias))];
}
