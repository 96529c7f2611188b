import type { QueryExecution, QueryRequest, TableSpec } from "../../planner/index.ts";
import type { Side } from "../../planner/physical/strategies/join-choice.ts";
import { SETTINGS } from "../../planner/settings/definitions.ts";
import type { Span } from "../../planner/tree/node.ts";
import { type PlannedJoin, sourcesOf } from "../joins.ts";
import { roundSize, settingSize } from "../round-sizes.ts";
import { findTable, plannedSize, withPlannedSize } from "../tables.ts";
import { likelyAliases } from "./aliases.ts";
import { withHint, withoutHints } from "./hint-text.ts";
import { LARGEST_SIZE, type Move } from "./moves.ts";

export type Edit =
  | { readonly kind: "addHint"; readonly code: string; readonly side: Side }
  | { readonly kind: "nameSide"; readonly alias: string; readonly side: Side }
  | { readonly kind: "removeHint"; readonly code: string }
  | { readonly kind: "setting"; readonly key: string; readonly value: string }
  | {
      readonly kind: "size";
      readonly table: string;
      readonly from: number;
      readonly to: number;
      readonly stored: boolean;
    };

/** A query after some edits. */
export interface Edited {
  readonly edits: readonly Edit[];
  readonly source: string;
  readonly conf: Readonly<Record<string, string>>;
  /** Only the tables that were changed. */
  readonly tables: readonly TableSpec[];
}

export interface Subject {
  readonly request: QueryRequest;
  readonly execution: QueryExecution;
  readonly join: PlannedJoin;
}

const after = (query: Edited, edit: Edit, patch: Partial<Edited>): Edited => ({
  ...query,
  ...patch,
  edits: [...query.edits, edit],
});

function removeHints(query: Edited, { logical }: PlannedJoin): Edited[] {
  const spans = [logical.hint.left?.span, logical.hint.right?.span];
  const ofThisJoin = (place: Span): boolean =>
    spans.some((span) => span && span.start < place.end && place.start < span.end);
  return [withoutHints(query.source, ofThisJoin), withoutHints(query.source, () => true)].flatMap((rewrite) =>
    rewrite ? after(query, { kind: "removeHint", code: rewrite.code }, { source: rewrite.source }) : [],
  );
}

/** A script's own SET overrides any setting from outside, so that is the place to change. */
function changeSetting(query: Edited, key: string, value: string): Edited {
  const name = key.replaceAll(".", "\\.");
  const source = query.source
    .replace(new RegExp(`(${name}\\s*=\\s*)[^\\s;"']+`, "g"), `$1${value}`)
    .replace(new RegExp(`(${name}["']\\s*,\\s*)[^()\\n]+`, "g"), `$1"${value}"`);
  const patch = source === query.source ? { conf: { ...query.conf, [key]: value } } : { source };
  return after(query, { kind: "setting", key, value }, patch);
}

function resize(query: Edited, side: Side, bytes: number, { request, join }: Subject): Edited[] {
  const factor = bytes / Number(join.physical.choice.facts[side].sizeInBytes);
  return [...new Set(sourcesOf(join.logical[side]))].flatMap((name) => {
    const table = findTable(request.catalog.tables, name);
    if (!table || findTable(query.tables, name)) return [];
    const from = plannedSize(table);
    const to = factor < 1 ? roundSize(from * factor, Math.floor) : roundSize(from * factor + 1, Math.ceil);
    if (!(to >= 1 && to <= LARGEST_SIZE)) return [];
    const edit = { kind: "size", table: table.name, from, to, stored: table.analyzed !== undefined } as const;
    return after(query, edit, { tables: [...query.tables, withPlannedSize(table, to)] });
  });
}

/** The ways to write one move, the likeliest first. */
export function writeMove(query: Edited, move: Move, subject: Subject): Edited[] {
  const { request, execution, join } = subject;
  switch (move.what) {
    case "remove":
      return removeHints(query, join);
    case "add": {
      const { side, hint } = move;
      // Removing hints first moves the names that follow them.
      const shift = request.source.length - query.source.length;
      const aliases = likelyAliases(execution.analyzed, join.logical, side).map(({ name, at }) => ({
        name,
        at: at - shift,
      }));
      const target = { side, aliases, span: join.logical.span };
      return withHint(query.source, request.language, hint, target).map(({ source, code }) =>
        after(query, { kind: "addHint", code, side }, { source }),
      );
    }
    case "left":
    case "right":
      return resize(query, move.what, move.bytes, subject);
    default: {
      const value = typeof move.value === "number" ? settingSize(move.value) : String(move.value);
      return [changeSetting(query, SETTINGS[move.what].key, value)];
    }
  }
}
