import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { type CourseConfig, type CourseSource, courseRoot, courseSources, readConfig } from "./config.ts";
import { cached } from "./files/cache.ts";
import { chooseFrom, collect, type Problem, placeText, problemAt } from "./files/problems.ts";
import { listFolder, readData } from "./files/read.ts";
import { chapterSchema, frontmatterSchema, type Page, readFrontmatter, slugOf } from "./lessons/page.ts";

export interface Chapter {
  readonly id: string;
  /** By locale. */
  readonly titles: ReadonlyMap<string, string>;
  /** The ids of its lessons, in order. */
  readonly lessons: readonly string[];
}

export interface Course extends CourseConfig {
  readonly root: string;
  readonly sources: readonly CourseSource[];
  readonly chapters: readonly Chapter[];
  /** Every file of every locale, in reading order. */
  readonly pages: readonly Page[];
  /** Mistakes that did not stop the loading. */
  readonly problems: readonly Problem[];
}

export function loadCourse(root: string = courseRoot()): Course {
  return cached(`course ${root}`, () => {
    const config = readConfig(root).data;
    const sources = courseSources(root);
    const problems: Problem[] = [];
    const inReadingOrder = [...sources.slice(1), { root }];
    const found = config.locales.flatMap((locale) =>
      inReadingOrder.flatMap((source) => readPages(source, locale, problems)),
    );
    const pages = withoutDuplicates(found, problems);
    return { ...config, root, sources, chapters: chaptersOf(pages, config.locales[0], problems), pages, problems };
  });
}

/** The page in that locale, or else in the default one. */
export function findPage(course: Course, id: string, locale: string): Page | undefined {
  const pages = cached(`pages ${course.root}`, () => Map.groupBy(course.pages, (page) => page.id)).get(id);
  return pages?.find((page) => page.locale === locale) ?? pages?.find((page) => page.locale === course.locales[0]);
}

export function pageOfFile(course: Course, file: string): Page | undefined {
  return cached(`files ${course.root}`, () => new Map(course.pages.map((page) => [page.file, page]))).get(file);
}

/** A page's path below the site's base: `zh/five-joins/sort-merge/`. */
export function pagePath(course: Course, id: string, locale: string): string {
  return `${locale === course.locales[0] ? "" : `${locale}/`}${id === "index" ? "" : `${id}/`}`;
}

export function chapterFolders(root: string, locale: string): string[] {
  return listFolder(join(root, "content", locale)).filter((path) => statSync(path).isDirectory());
}

/** The pages that one source gives. Of an included course, those are its lessons. */
export function readPages({ root, inclusion }: CourseSource, locale: string, problems: Problem[]): Page[] {
  const pagesIn = (folder: string, chapter?: string): Page[] =>
    listFolder(folder)
      .filter((file) => file.endsWith(".mdx"))
      .map((file) => {
        const id = chapter === undefined ? slugOf(file) : `${chapter}/${slugOf(file)}`;
        const frontmatter = collect(problems, () => readFrontmatter(file).data);
        return { id, locale, file, root, chapter, frontmatter: frontmatter ?? frontmatterSchema.parse({ title: id }) };
      });

  const folders = chapterFolders(root, locale);
  const lessons = folders
    .filter((folder) => inclusion?.chapters?.includes(slugOf(folder)) ?? true)
    .flatMap((folder) => pagesIn(folder, slugOf(folder)));
  if (!inclusion) return [...pagesIn(join(root, "content", locale)), ...lessons];

  const offered = chapterFolders(root, readConfig(root).data.locales[0]).map(slugOf);
  for (const name of inclusion.chapters?.filter((chapter) => !offered.includes(chapter)) ?? []) {
    const message = `Expected a chapter of the included course, found "${name}".`;
    problems.push(problemAt(inclusion.place, message, chooseFrom(name, offered)));
  }
  return lessons;
}

function withoutDuplicates(pages: readonly Page[], problems: Problem[]): Page[] {
  const kept = new Map<string, Page>();
  for (const page of pages) {
    const earlier = kept.get(`${page.locale}/${page.id}`);
    if (earlier) {
      const message = `Expected one page with the id "${page.id}", found another at ${placeText(earlier)}.`;
      problems.push(problemAt(page, message, "Rename one. The number in front is no part of the id."));
    } else {
      kept.set(`${page.locale}/${page.id}`, page);
    }
  }
  return [...kept.values()];
}

function chaptersOf(pages: readonly Page[], defaultLocale: string, problems: Problem[]): Chapter[] {
  return [...Map.groupBy(pages, (page) => page.chapter)].flatMap(([id, members]) => {
    if (id === undefined) return [];
    const titles = new Map<string, string>();
    for (const [locale, lesson] of new Map(members.map((page) => [page.locale, page]))) {
      titles.set(locale, chapterTitle(join(lesson.file, "../chapter.yaml"), problems) ?? id);
    }
    return { id, titles, lessons: members.filter((page) => page.locale === defaultLocale).map((page) => page.id) };
  });
}

function chapterTitle(file: string, problems: Problem[]): string | undefined {
  if (existsSync(file)) return collect(problems, () => readData(file, chapterSchema).title);
  const fix = 'Create this file with one line: "title: My chapter".';
  problems.push(problemAt({ file }, "Expected the chapter's title, found no such file.", fix));
  return undefined;
}
