import type { Catalog } from "./catalog/catalog.ts";
import type { Table } from "./catalog/table.ts";
import type { Attribute } from "./expressions/expression.ts";
import type { Settings } from "./settings/settings.ts";
import type { Span } from "./tree/node.ts";

/** A hint that the analyzer or optimizer dropped before JoinSelection could see it. */
export interface DroppedHint {
  /** As written: "BROADCAST". */
  readonly name: string;
  readonly reason: "unknownHint" | "relationNotFound" | "overridden" | "noJoin";
  /** The relation that the hint named, if it named one. */
  readonly relation?: string | undefined;
  readonly span?: Span | undefined;
}

/** Everything that planning reads besides the plan. */
export interface PlanContext {
  readonly settings: Settings;
  readonly catalog: Catalog;
  /** Milliseconds since the epoch, for `current_date()`. */
  readonly now: number;
  /** A new id for an attribute, a subquery or an exchange. */
  nextId(): number;
  /** A seed for `rand()` or a sample that was given none. */
  nextSeed(): bigint;
  /** A table has the same column ids wherever a session reads it. The analyzer renews them for a self-join. */
  columnsOf(table: Table): readonly Attribute[];
  reportDroppedHint(hint: DroppedHint): void;
}
