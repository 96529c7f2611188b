import type { Language } from "../session/request.ts";
import type { Reader } from "../session/session.ts";
import { readPython } from "./dataframe/python/index.ts";
import { readScala } from "./dataframe/scala/index.ts";
import { readSql } from "./sql/index.ts";

/** The site's worker is bundled with `ui/worker/readers.ts` in this file's place. */
export const READERS: Readonly<Record<Language, Reader>> = { sql: readSql, python: readPython, scala: readScala };
