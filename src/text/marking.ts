import { marking as en } from "./en/marking.ts";
import { localized } from "./index.ts";
import { marking as zh } from "./zh/marking.ts";

export const markingText = localized({ en, zh });
