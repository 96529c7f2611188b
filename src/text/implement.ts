import { implement as en } from "./en/implement.ts";
import { localized } from "./index.ts";
import { implement as zh } from "./zh/implement.ts";

export const implementText = localized({ en, zh });
