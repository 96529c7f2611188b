import type { LogicalPlan } from "../../../logical/plan.ts";
import type { Session } from "../../../session/session.ts";
import type { Placement } from "../../syntax/scanner.ts";
import { createParser } from "../grammar.ts";

/** Runs each statement in turn, and returns the last query among them. */
export function runScript(source: string, session: Session, place?: Placement): LogicalPlan | undefined {
  const parser = createParser(source, () => session.context, place);
  let query: LogicalPlan | undefined;
  while (!parser.done) {
    if (parser.accept(";")) continue;
    query = parser.query();
    if (!parser.done && !parser.at(";")) throw parser.unexpected("the end of the statement");
  }
  return query;
}
