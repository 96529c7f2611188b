import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Page } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { packageFile } from "../../src/course/package-root.ts";
import { expect, test } from "./fixture.ts";
import { button, item, practiceCourse, verdict } from "./practice/course.ts";
import { staticHost } from "./static-host.ts";

const PACKAGE = "content/course 7/v2/";

/** A player around scorm-again. The address's fragment is what the LMS remembers of the learner. */
const PLAYER = `<!doctype html><title>LMS</title><script src="scorm12.js"></script>
<script>
  window.API = new Scorm12API({ logLevel: 5 });
  API.loadFromJSON({ cmi: JSON.parse(decodeURIComponent(location.hash.slice(1))) });
  window.faults = [];
  const set = API.LMSSetValue.bind(API);
  API.LMSSetValue = (name, value) => set(name, value) === "true" ? "true" : (faults.push(name), "false");
</script>
<iframe src="${PACKAGE}scorm.html" width="1250" height="680"></iframe>`;

const cmi = (page: Page) => page.evaluate("JSON.parse(JSON.stringify(API.cmi))");

test("the package reports score and completion to an LMS, under a nested path", async ({ page }) => {
  test.setTimeout(300_000);
  const course = practiceCourse();
  course.planlab("build", "--scorm");
  const files = unzipSync(readFileSync(join(course.root, "practice-scorm.zip")));
  const lms = join(course.root, "lms");
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(lms, PACKAGE, path)), { recursive: true });
    writeFileSync(join(lms, PACKAGE, path), bytes);
  }
  writeFileSync(join(lms, "index.html"), PLAYER);
  writeFileSync(join(lms, "scorm12.js"), readFileSync(packageFile("node_modules/scorm-again/dist/scorm12.js")));
  const host = await staticHost(lms, { base: "/lms/" });
  const astray: string[] = [];
  page.context().on("response", (response) => {
    const isFolder = response.url().includes("/v2/") && response.url().endsWith("/");
    if (response.status() >= 400 || isFolder) astray.push(response.url());
  });
  const site = page.frameLocator("iframe").frameLocator("iframe");
  async function launch(remembered: object) {
    await page.goto("about:blank");
    await page.goto(`${host.url}#${encodeURIComponent(JSON.stringify(remembered))}`);
  }
  async function submit(lesson: string, id: string, choice?: string) {
    await site
      .locator("#starlight__sidebar")
      .getByRole("link", { name: `Lesson ${lesson}` })
      .click();
    const card = item(site, id);
    if (choice) await card.getByText(choice).click();
    await button(card, /^(Check|Record answer)$/).click();
    await expect(verdict(card)).toContainText(/Right|Not yet|Not quite|Recorded/);
  }

  const listed = await page.evaluate((xml) => {
    const manifest = new DOMParser().parseFromString(xml, "text/xml");
    return [
      manifest.querySelector("title")?.textContent,
      ...[...manifest.querySelectorAll("file")].map((file) => file.getAttribute("href")),
    ];
  }, strFromU8(files["imsmanifest.xml"]));
  expect(listed).toEqual(["Joins & <more>", ...Object.keys(files).filter((path) => path !== "imsmanifest.xml")]);

  await launch({ core: { student_id: "s1" } });
  await site.getByRole("link", { name: "Start the course" }).click();
  await expect(site.getByRole("heading", { name: "Lesson questions" })).toBeVisible();
  await expect(site.getByText("Save for offline use")).toHaveCount(0);
  await submit("questions", "no-broadcast-sort-merge-join/why", "A side small enough");
  await expect
    .poll(async () => (await cmi(page)).core)
    .toMatchObject({ score: { raw: "10" }, lesson_status: "incomplete" });
  await submit("tune", "shuffled-hash-join");
  await submit("repair", "repair-revenue-plan");
  await submit("implement", "hash-join");
  await site.locator("#starlight__sidebar").getByRole("link", { name: "Lesson exam" }).click();
  await item(site, "exam/word").getByRole("textbox").fill("a guess");
  await button(item(site, "exam/word"), "Record answer").click();
  await expect(verdict(item(site, "exam/word"))).toContainText("Recorded");
  await submit("exam", "exam/pick", "Exchange");
  await submit("exam", "no-sorts");
  await site.locator("#starlight__sidebar").getByRole("link", { name: "Lesson questions" }).click();
  for (const id of ["needs-keys", "phases", "partitions", "shuffle-name", "which-join", "where"]) {
    const card = item(site, `join-basics/${id}`);
    if (id === "partitions" || id === "shuffle-name") await card.getByRole("textbox").fill("200");
    else if (id !== "phases")
      await card
        .getByRole(id === "which-join" ? "radio" : "checkbox")
        .last()
        .click();
    await button(card, "Check").click();
    await expect(verdict(card)).toContainText(/Right|Not quite/);
  }
  // One choice and one number are right, with half of a multiple choice and a third of an order, out of ten items.
  await expect
    .poll(async () => (await cmi(page)).core)
    .toMatchObject({ score: { raw: "28" }, lesson_status: "completed" });
  const { suspend_data, core } = await cmi(page);
  await page
    .locator("iframe")
    .evaluate((frame: HTMLIFrameElement) => frame.contentWindow.location.replace("about:blank"));
  await expect.poll(() => page.evaluate("API.isTerminated()")).toBe(true);
  expect(await page.evaluate("faults")).toEqual([]);

  await launch({ core: { student_id: "s2" } });
  await expect
    .poll(async () => (await cmi(page)).core)
    .toMatchObject({ score: { raw: "0" }, lesson_status: "incomplete" });
  await page.evaluate(() => localStorage.clear());
  await launch({ core: { student_id: "s1", lesson_location: core.lesson_location }, suspend_data });
  await expect(site.getByRole("heading", { name: "Lesson questions" })).toBeVisible();
  expect((await cmi(page)).core).toMatchObject({ score: { raw: "28" }, lesson_status: "completed" });

  host.close();
  course.remove();
  expect(astray).toEqual([]);
});
