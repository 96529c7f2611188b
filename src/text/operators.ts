import { operatorNotes as en } from "./en/operators.ts";
import { type Locale, localized } from "./index.ts";
import { operatorNotes as zh } from "./zh/operators.ts";

const notes = localized({ en: new Map(Object.entries(en)), zh: new Map(Object.entries(zh)) });

/** Spark 3.0 and 3.1 had another name for AQEShuffleRead. */
export const operatorNote = (name: string, locale: Locale): string | undefined =>
  notes(locale).get(name === "CustomShuffleReader" ? "AQEShuffleRead" : name);
