import type { PlanError } from "../../planner/index.ts";

/** How much of a long line is shown on each side of the mistake. */
const CONTEXT = 60;

/** A mistake with its place and its line, underlined. */
export function errorText({ condition, message, span, suggestions }: PlanError, source: string, name: string): string {
  const hint =
    suggestions.length > 0 && !message.includes("Did you mean") ? ` Did you mean ${suggestions.join(", ")}?` : "";
  const headline = `[${condition}] ${message}${hint}`;
  if (!span) return headline;
  const above = source.slice(0, span.start).split("\n");
  const before = above.at(-1) ?? "";
  const [rest = ""] = source.slice(span.start, span.start + CONTEXT).split(/\r?\n/);
  const lead = before.slice(-CONTEXT);
  const underline = lead.replace(/[^\t]/g, " ") + "^".repeat(Math.max(1, Math.min(span.end - span.start, rest.length)));
  return `${name}:${above.length}:${before.length + 1}: ${headline}\n  ${lead}${rest}\n  ${underline}`;
}
