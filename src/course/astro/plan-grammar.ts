import type { LanguageRegistration } from "shiki";

/** Highlights Spark's EXPLAIN text in a `plan` fence. */
export const planGrammar: LanguageRegistration = {
  name: "plan",
  aliases: ["spark-plan"],
  scopeName: "source.spark-plan",
  repository: {},
  patterns: [
    { match: "^== .* ==$", name: "keyword.control" },
    {
      match: String.raw`^([ :|+-]*)(\*(?:\(\d+\))? |\(\d+\) )?('?[A-Z]\w*)?`,
      captures: { 1: { name: "comment" }, 2: { name: "constant.numeric" }, 3: { name: "entity.name.function" } },
    },
    { match: String.raw`#\d+L?|\[plan_id=\d+\]`, name: "comment" },
    {
      match: String.raw`\b(Build(Left|Right)|Inner|Cross|(Left|Right|Full)Outer|Left(Semi|Anti)|AND|OR|NOT|AS)\b`,
      name: "keyword.control",
    },
    { match: String.raw`\b[a-z_]\w*(?=\()`, name: "string" },
    { match: String.raw`\b\d+(\.\d+)?\b`, name: "constant.numeric" },
  ],
};

export function looksLikePlan(text: string): boolean {
  return /^(== .* Plan ==|[ :]*[+:]- (\*\(\d+\) )?'?[A-Z])/m.test(text);
}
