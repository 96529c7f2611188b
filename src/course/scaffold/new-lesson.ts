import { basename, join } from "node:path";
import { stringify } from "yaml";
import { courseCatalog } from "../catalogs/load.ts";
import { type Course, chapterFolders } from "../course.ts";
import { leadingNumber, listFolder } from "../files/read.ts";
import { slugify, slugOf } from "../lessons/page.ts";
import type { Files } from "./files.ts";

/** A chapter after the last one, with one lesson, in every locale. */
export function chapterTemplate(course: Course, title: string): Files {
  const name = nextName(join(course.root, "content", course.locales[0]), title);
  const titles = course.locales.map(
    (locale) => [join("content", locale, name, "chapter.yaml"), stringify({ title })] as const,
  );
  return new Map([...titles, ...lessonTemplate(course, name, "Introduction")]);
}

/** A lesson at the end of the chapter whose folder has that name, in every locale. */
export function lessonTemplate(course: Course, chapterFolder: string, title: string): Files {
  const chapter = slugOf(chapterFolder);
  const folderIn = (locale: string): string =>
    chapterFolders(course.root, locale).find((folder) => slugOf(folder) === chapter) ??
    join(course.root, "content", locale, chapterFolder);
  const name = `${nextName(folderIn(course.locales[0]), title)}.mdx`;
  const id = `${chapter}-${slugOf(name)}`;
  const table = courseCatalog(undefined, course.root).tables[0]?.name;
  const original = `\`\`\`sql live id=${id} expect.exchanges=1\nSELECT count(*) FROM ${table}\n\`\`\``;
  const translated = `\`\`\`live use=${id}\n\`\`\``;
  const lesson = (block: string): string => `---
${stringify({ title })}---

Each task counts its own rows, and a shuffle brings the counts together.

${block}

Shuffles in this plan: <Figure of="${id}" name="exchanges" />.
`;
  return new Map(
    course.locales.map((locale, index) => [join(folderIn(locale), name), lesson(index === 0 ? original : translated)]),
  );
}

function nextName(folder: string, title: string): string {
  const last = Math.max(0, ...listFolder(folder).map((path) => leadingNumber(basename(path))));
  return `${String(last + 1).padStart(2, "0")}-${slugify(title)}`;
}
