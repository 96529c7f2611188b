import type { CatalogSpec } from "../catalog/table.ts";

export const LANGUAGES = ["sql", "python", "scala"] as const;

export type Language = (typeof LANGUAGES)[number];

/** A query with all that its plan depends on. It is plain data, so it can cross to a worker or sit in a link. */
export interface QueryRequest {
  readonly language: Language;
  /** One query, or a script whose last query is planned. */
  readonly source: string;
  /** Each table is parsed once for as long as the same object is passed. */
  readonly catalog: CatalogSpec;
  /** Spark settings, over Spark's defaults. */
  readonly conf?: Readonly<Record<string, string>> | undefined;
  /** Milliseconds since the epoch, for `current_date()`. The default is the present. */
  readonly now?: number | undefined;
  /** Fixes the seeds that Spark would draw at random. */
  readonly seed?: number | undefined;
  /** The first of the ids that plans print after `#`. The default is 1. */
  readonly firstId?: number | undefined;
}
