import { pasted as en } from "./en/pasted.ts";
import { localized } from "./index.ts";
import { pasted as zh } from "./zh/pasted.ts";

export const pastedLabels = localized({ en, zh });
