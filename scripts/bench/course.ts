// Times `planlab check`, `planlab build` and a saved edit in `planlab dev`, on courses of 20 and 200 lessons.
import { execFileSync, spawn } from "node:child_process";
import { appendFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "@playwright/test";
import { packageFile } from "../../src/course/package-root.ts";
import { writeNew } from "../../src/course/scaffold/files.ts";
import { courseTemplate } from "../../src/course/scaffold/new-course.ts";
import { CHROMIUM_FLAGS, findChromium } from "../chromium.ts";
import { median } from "./measure.ts";

const MAIN = packageFile("src/cli/main.ts");
const FIRST_LESSON = "content/en/01-first-steps/01-your-first-join.mdx";
const LESSONS_A_CHAPTER = 10;
const EDITS = 5;

/** Copies of the lesson that `planlab init` writes: two live blocks, two figures, a quiz and an exercise. */
function makeCourse(lessons: number): string {
  // Inside the checkout and without a package.json, so that it finds Planlab and its dependencies.
  mkdirSync(packageFile(".scratch"), { recursive: true });
  const root = mkdtempSync(packageFile(".scratch/bench-"));
  const files = new Map(courseTemplate("bench"));
  files.delete("package.json");
  const lesson = readFileSync(packageFile("templates/course", FIRST_LESSON), "utf8");
  for (let index = 1; index < lessons; index++) {
    const chapter = `content/en/${2 + Math.floor(index / LESSONS_A_CHAPTER)}-part${Math.floor(index / LESSONS_A_CHAPTER)}`;
    files.set(`${chapter}/chapter.yaml`, "title: A chapter");
    files.set(`${chapter}/${index}-lesson${index}.mdx`, lesson.replaceAll("first-join", `join-${index}`));
  }
  writeNew(root, files);
  return root;
}

function secondsFor(command: string, cwd: string): number {
  const start = performance.now();
  execFileSync(process.execPath, [MAIN, command], { cwd });
  return Math.round((performance.now() - start) / 100) / 10;
}

/** The median time from saving a lesson until Chromium shows the new text. */
async function editMilliseconds(cwd: string): Promise<number> {
  const server = spawn(process.execPath, [MAIN, "dev", "--port", "0"], { cwd, env: { ...process.env, NO_COLOR: "1" } });
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
  try {
    const origin = await new Promise<string>((resolve) => {
      createInterface(server.stdout).on("line", (line) => /http:\/\/localhost:\d+/.exec(line)?.forEach(resolve));
    });
    const page = await browser.newPage();
    await page.goto(`${origin}/first-steps/your-first-join/`, { timeout: 120_000 });
    const times: number[] = [];
    for (let edit = 0; edit < EDITS; edit++) {
      await page.waitForLoadState("networkidle");
      const start = performance.now();
      appendFileSync(join(cwd, FIRST_LESSON), `\nEdit number ${edit}.\n`);
      await page.waitForFunction((text) => document.body?.textContent?.includes(text), `Edit number ${edit}.`);
      times.push(Math.round(performance.now() - start));
    }
    return median(times);
  } finally {
    await browser.close();
    server.kill();
  }
}

const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [20, 200];
const rows = [];
for (const lessons of sizes) {
  const root = makeCourse(lessons);
  try {
    rows.push({
      lessons,
      "check (s)": secondsFor("check", root),
      "build (s)": secondsFor("build", root),
      "edit to screen (ms)": await editMilliseconds(root),
    });
  } finally {
    rmSync(root, { recursive: true, maxRetries: 3 });
  }
}
console.table(rows);
