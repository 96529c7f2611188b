import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { onTestFinished } from "vitest";
import { checkCourse } from "../../src/course/check/check.ts";
import { forgetFiles } from "../../src/course/files/cache.ts";
import { packageFile } from "../../src/course/package-root.ts";

type Files = Record<string, string | Uint8Array>;

export function scratchFolder(files: Files = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "planlab-")));
  onTestFinished(() => rmSync(root, { recursive: true }));
  writeFiles(root, files);
  return root;
}

export function writeFiles(root: string, files: Files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  forgetFiles();
}

export const LESSON = "content/en/01-joins/01-first.mdx";

/** A page whose body starts on line 4. */
export const page = (body = "", title = "A page") => `---\ntitle: ${title}\n---\n${body}\n`;

export const fence = (info: string, code = "") => `\`\`\`${info}\n${code}\n\`\`\`\n`;

/** The smallest sound course, with `files` on top. */
export function scratchCourse(files: Files = {}) {
  return scratchFolder({
    "content/course.yaml": "id: test\ntitle: Test\n",
    "content/catalogs/main.yaml": `tables:
  - { name: big, columns: "k int, v int", size: 4GB }
  - { name: small, columns: "k int, w int", size: 1MB }
`,
    "content/en/index.mdx": page(),
    "content/en/01-joins/chapter.yaml": "title: Joins\n",
    [LESSON]: page(),
    ...files,
  });
}

/** Each problem as `path:line message fix`. */
export async function problemsIn(root: string) {
  const { problems } = await checkCourse(root);
  return problems.map(({ file, line = 1, message, fix }) => `${relative(root, file)}:${line} ${message} ${fix}`);
}

export function planlab(cwd: string, ...args: string[]) {
  return spawnSync(process.execPath, [packageFile("src/cli/main.ts"), ...args], { cwd, encoding: "utf8" });
}
