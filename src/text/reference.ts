import { reference as en } from "./en/reference.ts";
import { localized } from "./index.ts";
import { reference as zh } from "./zh/reference.ts";

export const referenceText = localized({ en, zh });
