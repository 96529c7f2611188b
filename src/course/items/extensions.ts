import { LANGUAGES, type Language } from "../../planner/session/request.ts";

export const EXTENSIONS: Readonly<Record<Language, string>> = { sql: ".sql", python: ".py", scala: ".scala" };

export const languageOfFile = (file: string): Language | undefined =>
  LANGUAGES.find((language) => file.toLowerCase().endsWith(EXTENSIONS[language]));
