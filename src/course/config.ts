import { existsSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import * as z from "zod";
import { cached } from "./files/cache.ts";
import { fail, type Place } from "./files/problems.ts";
import { type Located, readLocated } from "./files/read.ts";

export const identifier = z.string().regex(/^[a-z0-9][a-z0-9_-]*$/, "expected lower-case letters, digits and hyphens");

const locale = z.string().regex(/^[a-z]{2,3}(-[a-z0-9]+)*$/, "expected a lower-case language tag such as en or pt-br");
const localized = z.union([z.string(), z.record(locale, z.string())]);

export const configSchema = z.strictObject({
  id: identifier.describe("Names the course in learners' saved progress. Keep it once the course is published."),
  title: localized.describe("One title, or one for each locale."),
  description: z.string().optional().describe("A sentence for search engines."),
  logo: z.string().optional().describe("An image beside the title, relative to this file."),
  url: z.url().optional().describe("The origin where the course is published. With it, a sitemap is written."),
  locales: z.tuple([locale], locale).default(["en"]).describe("Folders of content/. The first is served at the root."),
  catalog: z.string().optional().describe("The default catalog. Needed only when there are several."),
  include: z
    .array(
      z.strictObject({
        from: z.string().describe("An installed package such as planlab, or a folder such as ../basics."),
        chapters: z.array(z.string()).optional().describe("Chapter ids. The default is all of them."),
      }),
    )
    .default([])
    .describe("Chapters of other courses, which come before this course's own."),
});

export type CourseConfig = z.output<typeof configSchema>;

/** A folder that holds `content/`: the course itself, or one that it includes. */
export interface CourseSource {
  readonly root: string;
  /** Absent for the course itself. */
  readonly inclusion?: { readonly place: Place; readonly chapters: readonly string[] | undefined };
}

/** The course being served or built, or else the one in the working folder. */
export function courseRoot(): string {
  return process.env.PLANLAB_COURSE ?? process.cwd();
}

export function configFile(root: string): string {
  return join(root, "content", "course.yaml");
}

export function readConfig(root: string = courseRoot()): Located<CourseConfig> {
  return cached(`config ${root}`, () => {
    const file = configFile(root);
    if (!existsSync(file)) {
      fail(
        { file },
        "Expected a course here, found none.",
        "Go to the folder that holds content/, or make a course: planlab init",
      );
    }
    return readLocated(file, configSchema);
  });
}

/** The course itself, then those that it includes. */
export function courseSources(root: string = courseRoot()): CourseSource[] {
  const { data, lineOf } = readConfig(root);
  const included = data.include.map(({ from, chapters }, index) => {
    const place = { file: configFile(root), line: lineOf(["include", index]) };
    return { root: findCourse(from, root, place), inclusion: { place, chapters } };
  });
  return [{ root }, ...included];
}

/** Where to look for quizzes, exercises or catalogs, first choice first. */
export function courseFolders(path: string, root: string = courseRoot()): string[] {
  return courseSources(root).map((source) => join(source.root, path));
}

function findCourse(from: string, root: string, place: Place): string {
  const folders = from.startsWith(".") ? [root] : (createRequire(configFile(root)).resolve.paths(from) ?? []);
  const found = folders.map((folder) => resolve(folder, from)).find((folder) => existsSync(configFile(folder)));
  if (found !== undefined) return realpathSync(found);
  return fail(
    place,
    `Expected "${from}" to hold content/course.yaml, found no such course.`,
    "Install the package, or give a folder that starts with ./ or ../ from the course's root.",
  );
}
