import { expect, test } from "vitest";
import { fence, LESSON, page, problemsIn, scratchCourse } from "../scratch-course.ts";

const JOIN = "SELECT *\nFROM big JOIN small USING (k)";
const live = (options: string, query = JOIN) => fence(`sql live ${options}`, query);

test.each([
  ["a false claim", live("expect.join=SortMergeJoin"), 4, /expected SortMergeJoin, found BroadcastHashJoin.*write/],
  ["a wrong count", live("size.small=1GB expect.exchanges=1"), 4, /expected 1, found 2/],
  ["a misspelt claim", live("expect.exchange=0"), 4, /Did you mean "exchanges"/],
  ["a claim without expect", live("join=SortMergeJoin"), 4, /found "join".*Claims start with expect/],
  ["a claim on a join that is not there", live("expect.join.2=SortMergeJoin"), 4, /counted from the top/],
  ["text that the plan lacks", live("expect.contains=Sort"), 4, /expected a plan with "Sort", found:\n +Adaptive/],
  ["an error that does not come", live("expect.error=UNRESOLVED_COLUMN"), 4, /found a plan/],
  ["another error", live("expect.error=PARSE_SYNTAX_ERROR", "SELECT x FROM big"), 4, /found UNRESOLVED_COLUMN/],
  ["a misspelt table", live("", "SELECT *\nFROM smal"), 6, /TABLE_OR_VIEW_NOT_FOUND.*Did you mean small/],
  ["a table of another catalog", live("", "SELECT * FROM customers"), 5, /catalog has big, small/],
  ["the size of a misspelt table", live("size.smal=1GB"), 4, /Did you mean "small"/],
  ["a size with a decimal comma", live("size.small=1,5GB"), 4, /found "1,5GB".*decimal point/],
  ["a size with a bare space", live("size.small=1 GB"), 4, /found GB.*straight quotes/],
  ["a setting without its prefix", live("adaptive.enabled=false"), 4, /Expected size., spark. or expect./],
  ["an unknown view", live("view=wyh"), 4, /Did you mean "why"/],
  ["an unknown catalog", live("catalog=mian"), 4, /Did you mean "main"/],
  ["a forgotten live", fence("sql expect.exchanges=2", JOIN), 4, /Put the word live/],
  ["a live block in Java", fence("java live", "x"), 4, /sql, python, scala.*found "java"/],
  ["a repeated id", `${live("id=a")}\n${live("id=a")}`, 9, /which .*01-first.mdx:4 has/],
  ["a use of no block", `${fence("live use=frist")}\n${live("id=first")}`, 4, /Did you mean "first"/],
  ["a block that uses itself", fence("live id=a use=a"), 4, /circle/],
  ["a misspelt figure", `<Figure of="a" name="rightsize" />\n\n${live("id=a")}`, 4, /Did you mean "rightSize"/],
  ["a misspelt component", '<Quizz id="a" />', 4, /Did you mean "Quiz"/],
  ["an unknown quiz", '<Quiz id="nothing" />', 4, /nothing/],
  ["an unclosed tag", 'Text\n\n<Quiz id="a">\n\nMore', 6, /end a tag with \/>/],
  ["a comparison in prose", "Text\n\nWhen a <= b, stop.", 6, /write \\</],
  ["braces in prose", "The set {a} is small.", 4, /found \{a\}/],
  ["a broken link", "[x](/joins/frist/)", 4, /Did you mean "\/joins\/first\/"/],
  ["a link with the file's number", "[x](/01-joins/01-first/)", 4, /Did you mean "\/joins\/first\/"/],
  ["a broken anchor", "[x](#big-tabels)\n\n## Big tables", 4, /Did you mean "big-tables"/],
  ["a missing diagram", '<Diagram name="flow" alt="x" />', 4, /content\/diagrams\/, found "flow"/],
  ["an image in HTML", '<img src="plan.png" />', 4, /Write !\[what it shows\]\(plan.png\)/],
  ["a link in HTML", '<a href="/joins/first/">x</a>', 4, /Write \[text\]\(\/joins\/first\/\)/],
  ["an unknown aside", ":::warning\nx\n:::", 4, /found :::warning.*caution/],
  ["a block open to the end", "```sql live\nSELECT 1\n\nProse.", 4, /``` at the end/],
  ["a block open to the next", `\`\`\`sql live\nSELECT 1\n\n${live("")}`, 4, /``` at the end/],
  ["curly quotes", "<Quiz id=“a” />", 4, /straight quotes/],
  ["an HTML comment", "<!-- later -->", 4, /Write a comment as/],
  ["an unknown planner table", '<PlannerTable of="hint" />', 4, /Did you mean "hints"/],
  ["a missing image", "![x](./plan.png)", 4, /Expected an image/],
])("%s in a lesson gets one message that leads to the cure", async (_, body, line, message) => {
  const problems = await problemsIn(scratchCourse({ [LESSON]: page(body) }));
  expect(problems).toEqual([expect.stringMatching(message)]);
  expect(problems[0]).toContain(`${LESSON}:${line} `);
});

const quiz = (question: string) => ({ "content/quizzes/a.yaml": `title: A\nquestions:\n  - ${question}\n` });

const IMPLEMENT = {
  "exercises/a/exercise.yaml": "kind: implement\ntitle: A\ntask: B\nfunction: f\ncriteria: [{ id: all, label: All }]",
  "exercises/a/starter.ts": "export const f = () => 0;",
  "exercises/a/solution.ts": "export const f = (keys: number[]) => new Set(keys).size;",
};

test("an implement exercise needs no api.ts", async () => {
  const judge = { "exercises/a/judge.ts": "export const generate = () => [[1, 2]];" };
  expect(await problemsIn(scratchCourse({ ...IMPLEMENT, ...judge }))).toEqual([]);
});

const catalog = (table: string) => ({ "content/catalogs/main.yaml": `tables:\n  - name: t\n${table}\n` });

test.each([
  ["no frontmatter", { [LESSON]: "# Title" }, /first.mdx:1 Expected a title/],
  ["a colon in a title", { [LESSON]: page("", "Joins: a start") }, /first.mdx:2 .*in quotes/],
  ["an unknown field", { [LESSON]: "---\ntitle: A\ntopic: [a]\n---\n" }, /first.mdx:3 .*Did you mean "topics"/],
  ["a Markdown file", { "content/en/01-joins/02-b.md": page() }, /02-b.md:1 .*\.mdx/],
  ["a chapter without a title", { "content/en/02-more/01-a.mdx": page() }, /02-more\/chapter.yaml:1 /],
  ["two pages with one id", { "content/en/01-joins/02-first.mdx": page() }, /the id "joins\/first"/],
  ["a page at a built-in address", { "content/en/playground.mdx": page() }, /which the site uses/],
  ["a missing logo", { "content/course.yaml": "id: a\ntitle: A\nlogo: a.png" }, /course.yaml:3 /],
  ["a missing field", catalog("    columns: k int"), /main.yaml:2 tables\[0\].size: .*found nothing.*Add "size"/],
  ["a wrong type", catalog("    columns: k integr\n    size: 1"), /main.yaml:3 columns: /],
  ["a no-break space", catalog("    columns:\u00a0k int\n    size: 1"), /main.yaml:3 .*no-break/],
  ["a tab for indentation", catalog("\tcolumns: k int"), /main.yaml:3 .*Indent with spaces/],
  [
    "a wrong bucket column",
    catalog("    columns: k int\n    size: 1\n    buckets: { columns: [j], count: 2 }"),
    /:5 .*"k"/,
  ],
  ["a language left out of locales", { "content/zh/index.mdx": page() }, /course.yaml:1 .*Add zh to locales/],
  ["a title cut by #", { [LESSON]: page("", "Why is it k #12?") }, /first.mdx:2 .*after "Why is it k".*quotes/],
  ["a title that starts with a backtick", { [LESSON]: page("", "`Sort` again") }, /first.mdx:2 .*Put quotes/],
  ["columns as a list", catalog("    columns: [k int]\n    size: 1"), /main.yaml:3 .*as one text/],
  ["tables by name", { "content/catalogs/main.yaml": "tables:\n  t: { size: 1 }" }, /Start each entry of "tables"/],
  ["a comma in braces", quiz("{ id: a, kind: text, prompt: Yes, or no, answer: x }"), /found "or no".*in quotes/],
  [
    "a table of another catalog",
    quiz("{ id: a, kind: predict, ask: join, query: SELECT 1, sizes: { flights: 1MB } }"),
    /add "catalog: NAME"/,
  ],
  [
    "a repair with nothing to repair",
    { "exercises/a/exercise.yaml": "kind: repair\ntitle: A\ntask: B\nquery: SELECT * FROM big" },
    /exercise.yaml:4 .*nothing to repair/,
  ],
  ["an ending that Notepad added", { ...IMPLEMENT, "exercises/a/judge.ts.txt": "" }, /Rename judge.ts.txt to judge.ts/],
  [
    "a judge that returns one argument",
    { ...IMPLEMENT, "exercises/a/judge.ts": "export const generate = () => [1, 2];" },
    /generate\(\) in judge.ts returns the list of its arguments/,
  ],
  ["a broken playground", { "content/playground.yaml": "sql: |\n  SELECT 1\n  FROM bog" }, /playground.yaml:3 /],
])("%s gets one message that leads to the cure", async (_, files, message) => {
  expect(await problemsIn(scratchCourse(files))).toEqual([expect.stringMatching(message)]);
});

test("every problem is reported at once, in order", async () => {
  const body = `${live("expect.join=none expect.sorts=3")}\n[x](/nowhere/)`;
  const problems = await problemsIn(scratchCourse({ [LESSON]: page(body), "content/en/index.mdx": page("<Oops />") }));
  expect(problems.map((problem) => problem.split(" ")[0])).toEqual([
    `${LESSON}:4`,
    `${LESSON}:4`,
    `${LESSON}:9`,
    "content/en/index.mdx:4",
  ]);
});

test("a claim is held against every tab", async () => {
  const body = live("expect.join=BroadcastHashJoin") + fence("python live", 'big.join(small.hint("merge"), "k")');
  expect(await problemsIn(scratchCourse({ [LESSON]: page(body) }))).toEqual([expect.stringMatching(/:8 .*SortMerge/)]);
});

test("translations must exist and match their originals", async () => {
  const root = scratchCourse({
    "content/course.yaml": "id: a\ntitle: A\nlocales: [en, zh]",
    [LESSON]: page(live("id=a")),
    "content/zh/01-joins/chapter.yaml": "title: 连接",
    "content/zh/01-joins/01-first.mdx": page(),
    "content/zh/extra.mdx": page(),
  });
  expect(await problemsIn(root)).toEqual([
    expect.stringMatching(/en\/index.mdx:1 .*Write content\/zh\/index.mdx/),
    expect.stringMatching(/zh\/01-joins\/01-first.mdx:1 Expected 1 live block,.*found 0/),
    expect.stringMatching(/zh\/extra.mdx:1 Expected an original/),
  ]);
});
