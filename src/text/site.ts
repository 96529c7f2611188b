import { site as en } from "./en/site.ts";
import { localized } from "./index.ts";
import { site as zh } from "./zh/site.ts";

export const siteText = localized({ en, zh });
