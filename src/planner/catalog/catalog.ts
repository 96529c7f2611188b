import type { LogicalPlan } from "../logical/plan.ts";
import type { Table } from "./table.ts";

export interface TemporaryView {
  /** `["adults"]` or `["global_temp", "adults"]`. */
  readonly nameParts: readonly string[];
  /** The analyzed plan that stands under the view's SubqueryAlias. */
  readonly plan: LogicalPlan;
}

/** What names resolve to. Keys are in lower case, with a view's name parts joined by dots. */
export interface Catalog {
  readonly tables: ReadonlyMap<string, Table>;
  readonly views: ReadonlyMap<string, TemporaryView>;
}
