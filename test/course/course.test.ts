import { relative } from "node:path";
import { expect, test } from "vitest";
import { loadCourse } from "../../src/course/course.ts";
import { jsonSchemas } from "../../src/course/json-schemas.ts";
import { fence, LESSON, page, problemsIn, scratchCourse, writeFiles } from "./scratch-course.ts";

test("numbers order the lessons without being part of their ids, and drafts are skipped", () => {
  const root = scratchCourse({
    "content/en/01-joins/10-Last one.mdx": page(),
    "content/en/01-joins/2-second.mdx": page(),
    "content/en/01-joins/_03-draft.mdx": page(),
  });
  expect(loadCourse(root).chapters).toEqual([
    { id: "joins", titles: new Map([["en", "Joins"]]), lessons: ["joins/first", "joins/second", "joins/last-one"] },
  ]);
});

test("a lesson saved on Windows reads the same", async () => {
  const text = page(fence("sql live expect.exchanges=1", "SELECT count(*) FROM big"), "Título");
  const root = scratchCourse({ [LESSON]: `\uFEFF${text.replaceAll("\n", "\r\n")}` });
  expect(await problemsIn(root)).toEqual([]);
  expect(loadCourse(root).pages[1].frontmatter.title).toBe("Título");
});

test("included chapters come first and keep their own tables", async () => {
  const basics = scratchCourse({
    "content/catalogs/main.yaml": "tables: [{ name: theirs, columns: k int, size: 1 }]",
    "content/en/02-scans/chapter.yaml": "title: Scans",
    "content/en/02-scans/01-scan.mdx": page(`[left out](/more/x/)\n\n${fence("sql live", "SELECT * FROM theirs")}`),
  });
  const root = scratchCourse({ [LESSON]: page(`[back](/scans/scan/)\n\n${fence("sql live", "SELECT * FROM big")}`) });
  const including = (chapter: string) => ({
    "content/course.yaml": `id: a\ntitle: A\ninclude:\n  - { from: ${relative(root, basics)}, chapters: [${chapter}] }`,
  });

  writeFiles(root, including("scans"));
  expect(await problemsIn(root)).toEqual([]);
  expect(loadCourse(root).chapters.map(({ id }) => id)).toEqual(["scans", "joins"]);

  writeFiles(root, including("scnas"));
  expect((await problemsIn(root))[0]).toMatch(/course.yaml:4 .*Did you mean "scans"/);
});

test("each kind of file has a JSON Schema that describes what authors write", () => {
  const schemas = jsonSchemas();
  expect([...schemas.keys()].sort()).toEqual("catalog chapter course exercise lesson playground quiz".split(" "));
  expect(schemas.get("catalog")).toMatchObject({
    properties: { tables: { items: { required: ["name", "columns", "size"], additionalProperties: false } } },
  });
});
