export { castValue } from "./cast.ts";
export { canCast, canUpCast } from "./castable.ts";
export { compareValues, valueKey } from "./compare.ts";
export { hashValue } from "./hash.ts";
export { sqlTypeName, typeName } from "./type-names.ts";
export * from "./type-properties.ts";
export { valueText } from "./value-text.ts";
