import type { Question } from "../../verify/answer.ts";
import type { Case } from "../../verify/case-file.ts";
import { type QueryOptions, queryRequest } from "./options.ts";

/** What a case asks. Its own settings and sizes go over the command line's. */
export function caseQuestion({ language, source, options }: Case, given: QueryOptions = {}): Question {
  const values = (name: string): string[] => options.filter(([key]) => key === name).map(([, value]) => value);
  const conf = [...(given.conf ?? []), ...values("conf")];
  const size = [...(given.size ?? []), ...values("size")];
  const [now] = values("now");
  return {
    ...queryRequest(source, { ...given, language, conf, size }),
    now: now === undefined ? undefined : Date.parse(now),
    run: values("run").length > 0,
  };
}
