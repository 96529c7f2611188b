import { isUtf8 } from "node:buffer";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type Document, isMap, isNode, isScalar, LineCounter, parseDocument, type YAMLError } from "yaml";
import type * as z from "zod";
import { CourseError, fail, problemAt } from "./problems.ts";
import { describeIssues } from "./schema-issues.ts";
import { isCutByComment, keepSpellings, restoreNumbers, unquotedScalars } from "./unquoted.ts";

const MOST_BYTES = 5 * 2 ** 20;

export type Path = readonly PropertyKey[];

export interface Located<T> {
  readonly data: T;
  /** The line of a field, or of the nearest thing around it that exists. */
  lineOf(path: Path): number;
}

/** A UTF-8 file, without its byte-order mark and with `\n` for line ends. */
export function readText(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) fail({ file }, "Expected a file here, found none.", missingFileFix(file));
  if (stats.size > MOST_BYTES) fail({ file }, "Expected a file of at most 5 MiB, found a larger one.", "Shorten it.");
  const bytes = readFileSync(file);
  if (!isUtf8(bytes) || bytes.includes(0)) {
    fail({ file }, "Expected UTF-8 text, found another encoding.", 'Save it as UTF-8 (in Excel, as "CSV UTF-8").');
  }
  return new TextDecoder().decode(bytes).replace(/\r\n?/g, "\n");
}

/** A YAML or JSON file that fits `schema`. */
export function readData<T>(file: string, schema: z.ZodType<T>): T {
  return readLocated(file, schema).data;
}

export function readLocated<T>(file: string, schema: z.ZodType<T>): Located<T> {
  return parseLocated(readText(file), file, schema);
}

export function parseLocated<T>(text: string, file: string, schema: z.ZodType<T>): Located<T> {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, merge: true });
  // Later syntax errors mostly follow from the first.
  const [error] = document.errors;
  if (error) {
    const { line } = lineCounter.linePos(error.pos[0]);
    fail({ file, line }, `${error.message}.`, syntaxFix(error, text.split("\n")[line - 1] ?? ""));
  }

  const lineOf = (path: Path): number => Math.max(1, lineCounter.linePos(offsetOf(document, path)).line);
  const unquoted = unquotedScalars(document);
  const cut = unquoted.find((scalar) => isCutByComment(scalar, text));
  if (cut) {
    const { line } = lineCounter.linePos(cut.range?.[0] ?? 0);
    fail(
      { file, line },
      `Expected the whole text, found that # ends it after "${cut.source}".`,
      "Put the text in quotes.",
    );
  }

  const spelt = keepSpellings(unquoted);
  for (;;) {
    const result = schema.safeParse(plainValue(document, file), { reportInput: true });
    if (result.success) return { data: result.data, lineOf };
    const issues = describeIssues(result.error.issues, schema);
    if (restoreNumbers(document, spelt, issues)) continue;
    throw new CourseError(
      issues.map(({ path, message, fix }) => problemAt({ file, line: lineOf(path) }, message, fix)),
    );
  }
}

/** The paths in a folder, in the order of the numbers in their names. Names that start with `_` or `.` are drafts. */
export function listFolder(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder)
    .filter((name) => !/^[_.]/.test(name))
    .sort((a, b) => leadingNumber(a) - leadingNumber(b) || (a < b ? -1 : 1))
    .map((name) => join(folder, name));
}

export function leadingNumber(name: string): number {
  return Number.parseInt(name, 10) || 0;
}

/** Windows hides the .txt that Notepad adds, and ignores a case that the host will not. */
function missingFileFix(file: string): string {
  const name = basename(file);
  const isMeant = (other: string): boolean => other !== name && other.toLowerCase().startsWith(name.toLowerCase());
  const meant = listFolder(dirname(file))
    .map((path) => basename(path))
    .find(isMeant);
  return meant === undefined ? "Create it, or correct its name." : `Rename ${meant} to ${name}.`;
}

function plainValue(document: Document, file: string): unknown {
  try {
    return document.toJS() ?? {};
  } catch (error) {
    if (!(error instanceof ReferenceError)) throw error;
    return fail(
      { file },
      `${error.message}.`,
      "In YAML, * repeats an earlier value. Put text that starts so in quotes.",
    );
  }
}

function offsetOf(document: Document, path: Path): number {
  if (path.length === 0) return document.contents?.range?.[0] ?? 0;
  const parent = document.getIn(path.slice(0, -1), true);
  const node = isMap(parent)
    ? parent.items.find(({ key }) => isScalar(key) && String(key.value) === path.at(-1))?.key
    : document.getIn(path, true);
  return isNode(node) && node.range ? node.range[0] : offsetOf(document, path.slice(0, -1));
}

function syntaxFix({ code }: YAMLError, line: string): string {
  if (/[\u00a0\u3000]/.test(line)) return "This line holds a no-break or full-width space. Type a plain one.";
  if (/^[\s-]*\w+：/.test(line)) return "This line holds a full-width colon. Type a plain one, and a space.";
  if (code === "BAD_SCALAR_START") return "Put quotes around a text that starts with this character.";
  if (code === "TAB_AS_INDENT") return "Indent with spaces.";
  if (code === "DUPLICATE_KEY") return "Keep one of the two.";
  if (code === "MULTIPLE_DOCS") return "Remove the --- line.";
  return 'Line up the indentation, close each quote and bracket, and put text that holds ": " in quotes.';
}
