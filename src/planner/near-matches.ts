import { distance } from "fastest-levenshtein";

const MOST_SUGGESTIONS = 3;

/** The candidates that could be what a misspelt name meant, nearest first. */
export function nearMatches(name: string, candidates: Iterable<string>): string[] {
  const typed = name.toLowerCase();
  const tolerance = Math.max(2, typed.length / 3);
  return [...new Set(candidates)]
    .map((candidate) => ({ candidate, edits: distance(typed, candidate.toLowerCase()) }))
    .filter(({ candidate, edits }) => edits <= tolerance || candidate.toLowerCase().includes(typed))
    .sort((a, b) => a.edits - b.edits)
    .slice(0, MOST_SUGGESTIONS)
    .map(({ candidate }) => candidate);
}
