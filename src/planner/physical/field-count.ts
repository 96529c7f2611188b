import type { Settings } from "../settings/settings.ts";
import type { DataType } from "../types/data-type.ts";
import { leafCount } from "../types/type-properties.ts";

/** Generated code for very wide rows would be too large for the JVM to compile well. */
export const hasTooManyFields = (columns: readonly { readonly type: DataType }[], settings: Settings): boolean =>
  columns.reduce((count, { type }) => count + leafCount(type), 0) > settings.codegenMaxFields;
