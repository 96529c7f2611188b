import { type Document, isScalar, type Scalar, visit } from "yaml";
import type { DescribedIssue } from "./schema-issues.ts";

// YAML quietly changes some text that is written without quotes.

export function unquotedScalars(document: Document): Scalar[] {
  const found: Scalar[] = [];
  visit(document, { Scalar: (key, node) => void (key !== "key" && node.type === "PLAIN" && found.push(node)) });
  return found;
}

/** In `Which column is k #12?` or `the # of rows`, the author meant no comment. */
export function isCutByComment({ range }: Scalar, text: string): boolean {
  return /^ +#(\d| of )/.test(text.slice(range?.[1], range?.[2]));
}

/** Makes text of the numbers that would not print as written: Spark 3.0 is not Spark 3, nor is 007 the code 7. */
export function keepSpellings(scalars: readonly Scalar[]): Set<Scalar> {
  const spelt = scalars.filter(({ source = "", value }) => /^\d+(\.\d+)?$/.test(source) && source !== String(value));
  for (const scalar of spelt) scalar.value = scalar.source;
  return new Set(spelt);
}

/** Undoes that where the schema refused the text. True if there was such a place. */
export function restoreNumbers(
  document: Document,
  spelt: ReadonlySet<Scalar>,
  issues: readonly DescribedIssue[],
): boolean {
  const refused = issues
    .map(({ path }) => document.getIn(path, true))
    .filter((node) => isScalar(node))
    .filter((node) => spelt.has(node) && typeof node.value === "string");
  for (const scalar of refused) scalar.value = Number(scalar.source);
  return refused.length > 0;
}
