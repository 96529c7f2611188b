import { grading as en } from "./en/grading.ts";
import { localized } from "./index.ts";
import { grading as zh } from "./zh/grading.ts";

export const gradingText = localized({ en, zh });
