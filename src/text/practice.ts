import { practice as en } from "./en/practice.ts";
import { localized } from "./index.ts";
import { practice as zh } from "./zh/practice.ts";

export const practiceText = localized({ en, zh });
