import { SETTINGS } from "./definitions.ts";

export type Settings = { readonly [Name in keyof typeof SETTINGS]: (typeof SETTINGS)[Name]["default"] };

export const DEFAULT_SETTINGS = Object.fromEntries(
  Object.entries(SETTINGS).map(([name, definition]) => [name, definition.default]),
) as Settings;

/** The cores of the cluster that Planlab plans for. */
export const DEFAULT_PARALLELISM = 2;
