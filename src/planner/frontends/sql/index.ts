import { PlanError } from "../../errors.ts";
import type { Reader } from "../../session/session.ts";
import { runScript } from "./statements/script.ts";

export { parseColumns, parseDataType, parseExpression, parseQuery } from "./parse.ts";

export const readSql: Reader = (source, session) => {
  const query = runScript(source, session);
  if (!query) throw new PlanError("PARSE_EMPTY_STATEMENT", "There is no query to plan. End the script with a SELECT.");
  return query;
};
