import type { Attribute } from "../expressions/expression.ts";
import { defaultSize } from "../types/type-properties.ts";

export interface Statistics {
  readonly sizeInBytes: bigint;
  readonly rowCount?: bigint | undefined;
}

/** How one operator's size follows from its table or its inputs. Widths are bytes per row. */
export type SizeRule =
  | { readonly rule: "fileSize"; readonly table: string }
  /** What ANALYZE TABLE stored, which wins over `fileSize` even when it is stale. */
  | { readonly rule: "storedStatistic"; readonly table: string; readonly fileSize: number }
  | { readonly rule: "prunedPartitions"; readonly table: string; readonly kept: number; readonly total: number }
  /** Spark cannot see the size, and assumes the worst so that it never broadcasts. */
  | { readonly rule: "unknown"; readonly table?: string | undefined }
  /** Measured when a query stage finished. */
  | { readonly rule: "measured" }
  /** The rows are known or capped: `rowCount` × `width`. */
  | { readonly rule: "rowsTimesWidth"; readonly width: number }
  /** The input's size × `outputWidth` / `inputWidth` × `copies`. No filter is assumed to drop a row. */
  | {
      readonly rule: "scaledByWidth";
      readonly inputWidth: number;
      readonly outputWidth: number;
      readonly copies: number;
    }
  | { readonly rule: "sampled"; readonly fraction: number }
  /** The same as its one input, or the left side of a semi or anti join. */
  | { readonly rule: "unchanged" }
  /** A join may pair every row with every other. */
  | { readonly rule: "product" }
  /** A union, or a join where one side is unique on the keys. */
  | { readonly rule: "sum" };

export type Estimate = Statistics & SizeRule;

const ROW_OVERHEAD = 8;

export const rowWidth = (columns: readonly Attribute[]): number =>
  columns.reduce((width, column) => width + defaultSize(column.type), ROW_OVERHEAD);

/** A size of zero would make every product above it zero too. */
export const atLeastOneByte = (size: bigint): bigint => (size > 0n ? size : 1n);
