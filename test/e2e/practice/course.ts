import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Locator, Page } from "@playwright/test";
import { packageFile } from "../../../src/course/package-root.ts";
import { writeNew } from "../../../src/course/scaffold/files.ts";
import { docFiles } from "../../course/doc-examples.ts";

export const SECRET = "quokka";

const ASSESSED_QUIZ = `title: Exam
assessed: true
questions:
  - id: pick
    kind: choice
    prompt: Which operator shuffles?
    options:
      - { id: ${SECRET}, text: Exchange, correct: true, feedback: The ${SECRET} agrees. }
      - { id: other, text: Project, feedback: The ${SECRET} disagrees. }
  - { id: word, kind: text, prompt: Name the animal., answer: ${SECRET}, explanation: A ${SECRET}. }
`;

const LESSONS = {
  "1-questions": ["no-broadcast-sort-merge-join", "join-basics"].map((id) => `<Quiz id="${id}" />`),
  "2-tune": ['<Exercise id="shuffled-hash-join" />'],
  "3-repair": ['<Exercise id="repair-revenue-plan" />'],
  "4-implement": ['<Exercise id="hash-join" />'],
  "5-exam": ['<Quiz id="exam" />', '<Exercise id="no-sorts" />'],
};

const COPIED = [
  "content/catalogs",
  "content/quizzes/no-broadcast-sort-merge-join.yaml",
  ...["shuffled-hash-join", "repair-revenue-plan", "hash-join"].map((id) => `exercises/${id}`),
];

/** A course with every kind of item. It lies inside the checkout, where it finds Planlab's dependencies. */
export function practiceCourse() {
  mkdirSync(packageFile(".scratch"), { recursive: true });
  const root = mkdtempSync(packageFile(".scratch/practice-"));
  const files = new Map(Object.entries(docFiles("quizzes-and-exercises")));
  const edit = (path: string, change: (text: string) => string) => files.set(path, change(files.get(path) ?? ""));
  edit("exercises/no-sorts/exercise.yaml", (text) => `assessed: true\n${text}`);
  edit("exercises/no-sorts/solution.sql", (text) => `-- ${SECRET}\n${text}`);
  files.set("content/quizzes/exam.yaml", ASSESSED_QUIZ);
  files.set("content/course.yaml", "id: practice\ntitle: Joins & <more>\nlocales: [en, zh]\ncatalog: shop\n");
  for (const locale of ["en", "zh"]) {
    files.set(`content/${locale}/index.mdx`, "---\ntitle: Home\n---\n<ContinueLink />\n");
    files.set(`content/${locale}/1-joins/chapter.yaml`, "title: Joins\n");
    for (const [name, tags] of Object.entries(LESSONS)) {
      files.set(
        `content/${locale}/1-joins/${name}.mdx`,
        `---\ntitle: Lesson ${name.slice(2)}\n---\n${tags.join("\n\n")}\n`,
      );
    }
  }
  writeNew(root, files);
  for (const path of COPIED) cpSync(packageFile(path), join(root, path), { recursive: true });
  return {
    root,
    planlab: (...args: string[]) =>
      execFileSync(process.execPath, [packageFile("src/cli/main.ts"), ...args], {
        cwd: root,
        encoding: "utf8",
        stdio: "pipe",
      }),
    remove: () => rmSync(root, { recursive: true }),
  };
}

export const item = (page: Pick<Page, "locator">, id: string) => page.locator(`[data-item="${id}"]`);

export const button = (card: Locator, name: string | RegExp) => card.getByRole("button", { name, exact: true });

export const verdict = (card: Locator) => card.locator(".pl-part > [role=status]");

/** Replaces all the text of a card's editor. */
export async function write(card: Locator, text: string) {
  await card.hover();
  await card.locator(".cm-content").first().click();
  await card.page().keyboard.press("ControlOrMeta+a");
  await card.page().keyboard.insertText(text);
}
