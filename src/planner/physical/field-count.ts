import type { Settings } from "../settings/settings.ts";
import type { DataType } from "../types/data-type.ts";
import { innerTypes, isNested } from "../types/type-properties.ts";

const leafCount = (types: readonly DataType[]): number =>
  types.reduce((count, type) => count + (isNested(type) ? leafCount(innerTypes(type)) : 1), 0);

/** Generated code for very wide rows would be too large for the JVM to compile well. */
export const hasTooManyFields = (columns: readonly { readonly type: DataType }[], settings: Settings): boolean =>
  leafCount(columns.map((column) => column.type)) > settings.codegenMaxFields;
