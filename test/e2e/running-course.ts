import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync } from "node:fs";
import { join } from "node:path";
import { packageFile } from "../../src/course/package-root.ts";
import { writeNew } from "../../src/course/scaffold/files.ts";

const QUERY = "SELECT u.name, t.price\nFROM transactions t JOIN users u ON t.userId = u.userId";

const lesson = (title: string, body: string) => `---\ntitle: ${title}\ndescription: ${title}\n---\n\n${body}\n`;

/** Builds a course with a lesson for each view that runs a plan, and one for the race. Gives its folder. */
export function buildRunningCourse() {
  // Inside the checkout and without a package.json, so that it finds Planlab and its dependencies.
  mkdirSync(packageFile(".scratch"), { recursive: true });
  const root = mkdtempSync(packageFile(".scratch/running-"));
  const blocks = ["plan", "results", "watch", "break", "adaptive"].map((view, index): [string, string] => [
    `content/en/01-run/0${index + 1}-${view}.mdx`,
    lesson(view, `\`\`\`sql live view=${view}\n${QUERY}\n\`\`\``),
  ]);
  writeNew(
    root,
    new Map([
      ["content/course.yaml", "id: running\ntitle: Running\ndescription: Runs\nlocales: [en]\ncatalog: shop\n"],
      ["content/en/index.mdx", lesson("Home", "Runs.")],
      ["content/en/01-run/chapter.yaml", "title: Run"],
      ["content/en/01-run/06-race.mdx", lesson("race", "<JoinRace />")],
      ["content/en/01-run/07-veiled.mdx", lesson("veiled", `\`\`\`sql live reveal=click\n${QUERY}\n\`\`\``)],
      ...blocks,
    ]),
  );
  cpSync(packageFile("content/catalogs"), join(root, "content/catalogs"), { recursive: true });
  execFileSync(process.execPath, [packageFile("src/cli/main.ts"), "build"], { cwd: root });
  return root;
}
