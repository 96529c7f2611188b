import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { MAX_RECORD_BYTES, readRecord } from "../../src/grading/progress/format.ts";
import { storageKey } from "../../src/grading/progress/keys.ts";
import { lmsReport } from "../../src/grading/progress/lms-report.ts";
import { history, mergeItems, nextTime, untouched, withAttempt, withDraft } from "../../src/grading/progress/record.ts";
import { isDueForReview, standing } from "../../src/grading/progress/standing.ts";
import { ProgressStore } from "../../src/grading/progress/store.ts";

const FROZEN = readFileSync(new URL("fixtures/progress-v1.json", import.meta.url), "utf8");

class MemoryStorage extends Map<string, string> {
  isFull = false;
  get length() {
    return this.size;
  }
  key = (index: number) => [...this.keys()][index] ?? null;
  getItem = (key: string) => this.get(key) ?? null;
  setItem(key: string, value: string) {
    if (this.isFull) throw new DOMException("Full", "QuotaExceededError");
    this.set(key, value);
  }
}

const draft = (at: number, value: string) => ({ at, answer: { value } });
const attempt = (at: number, score: number | null, seed?: number) => ({
  at,
  answer: { value: "", seed },
  score,
  revision: "r",
});
const answered = (...attempts) => ({ ...untouched("x"), attempts });
const save = (store: ProgressStore, next, replaces?) => store.update("x", (item) => withDraft(item, next, replaces));
const values = (store: ProgressStore) => history(store.item("x")).map(({ answer }) => answer.value);

test.each([FROZEN, `\uFEFF${FROZEN.replaceAll("\n", "\r\n")}`])("a version 1 file opens whole", async (text) => {
  const store = new ProgressStore("test", new MemoryStorage());
  store.import((await readRecord(new Blob([text]), "test")).record);
  expect(store.export()).toEqual(JSON.parse(FROZEN));
});

test("version 1 storage opens whole", () => {
  const [, item] = JSON.parse(FROZEN).items;
  const storage = new MemoryStorage([["planlab:1:test:item:tune", JSON.stringify(item)]]);
  expect(new ProgressStore("test", storage).item("tune")).toEqual(item);
});

test.each([
  [FROZEN.slice(0, 200), { cause: "notJson" }],
  ["[]", { cause: "notProgress" }],
  [FROZEN.replace('"version": 1', '"version": 2'), { cause: "newerVersion", detail: "2" }],
  [FROZEN.replace('"test"', '"other"'), { cause: "otherCourse", detail: "other" }],
  [FROZEN.replace('"hintsOpened": 2', '"hintsOpened": "2"'), { cause: "damaged", detail: "items.1.hintsOpened" }],
  [" ".repeat(MAX_RECORD_BYTES + 1), { cause: "tooLarge" }],
])("bad file %# is refused with its cause", async (text, problem) => {
  expect(await readRecord(new Blob([text]), "test")).toEqual({ problem });
});

test("merging keeps everything, in any order, and twice changes nothing", () => {
  const entries = fc.uniqueArray(fc.tuple(fc.nat(5), fc.constantFrom("a", "b")), { selector: String });
  const items = fc.record({ drafts: entries, hintsOpened: fc.nat(3) }).map(({ drafts, hintsOpened }) => ({
    ...untouched("x"),
    hintsOpened,
    drafts: drafts.map(([at, value]) => draft(at, value)),
  }));
  const property = fc.property(items, items, (a, b) => {
    const merged = mergeItems(a, b);
    expect(merged).toEqual(mergeItems(b, a));
    expect(mergeItems(merged, b)).toEqual(merged);
    expect(merged.drafts).toEqual(expect.arrayContaining([...a.drafts, ...b.drafts]));
  });
  fc.assert(property, { seed: 1 });
});

test("two tabs that edit one draft both keep their text", () => {
  const storage = new MemoryStorage();
  const [one, two] = [new ProgressStore("c", storage), new ProgressStore("c", storage)];
  save(one, draft(1, "shared"));
  save(one, draft(2, "one"), draft(1, "shared"));
  save(two, draft(3, "two"), draft(1, "shared"));
  one.update("x", (item) => withAttempt(item, { ...attempt(4, 1), answer: { value: "one" } }, draft(2, "one")));
  expect(values(two)).toEqual(["two", "one"]);
});

test("a full store keeps work in memory, and saves it once there is room", () => {
  const storage = Object.assign(new MemoryStorage(), { isFull: true });
  const store = new ProgressStore("c", storage);
  save(store, draft(1, "kept"));
  expect([store.hasUnsavedWork, store.export().items[0].drafts]).toEqual([true, [draft(1, "kept")]]);
  storage.isFull = false;
  save(store, draft(2, "more"));
  expect([store.hasUnsavedWork, values(new ProgressStore("c", storage))]).toEqual([false, ["kept", "more"]]);
});

test("a blocked store still exports, whatever the ids", () => {
  const store = new ProgressStore("c", undefined);
  store.update("__proto__", (item) => ({ ...item, hintsOpened: 1 }));
  expect([store.hasUnsavedWork, store.export().items]).toEqual([true, [{ ...untouched("__proto__"), hintsOpened: 1 }]]);
});

test.each([false, true])("damaged text is never overwritten before it is set aside (full: %s)", (isFull) => {
  const storage = Object.assign(new MemoryStorage([[storageKey("c", "item", "x"), '{"id": "cut']]), { isFull });
  const store = new ProgressStore("c", storage);
  save(store, draft(1, "new"));
  expect([store.export().damaged, values(store)]).toEqual([['{"id": "cut'], ["new"]]);
  expect([...storage.values()]).toContain('{"id": "cut');
});

test("a clock that was set back does not make a new answer the older one", () => {
  expect(nextTime(answered(attempt(500, 0)), 100)).toBe(501);
});

test("a pass stands until the item changes", () => {
  const progress = answered(attempt(1, 1), attempt(2, 0));
  expect(standing({ id: "x", revision: "r", assessed: false }, progress)).toBe("passed");
  expect(standing({ id: "x", revision: "new", assessed: false }, progress)).toBe("changed");
});

test.each([
  [[attempt(1, 1)], false],
  [[attempt(1, null)], false],
  [[attempt(1, 0), attempt(2, 1)], true],
  [[attempt(1, 0), attempt(700_000, 1)], false],
  [[attempt(1, 0, 5), attempt(2, 1, 6)], false],
])("review %#: a miss is due until it is put right afresh", (attempts, isDue) => {
  expect(isDueForReview(answered(...attempts))).toBe(isDue);
});

test("the LMS's score leaves out assessed items, and survives a change of computer", () => {
  const items = ["a", "b", "exam"].map((id) => ({ id, revision: "r", assessed: id === "exam" }));
  const first = lmsReport(items, (id) => (id === "a" ? answered(attempt(1, 1)) : untouched(id)), "");
  expect(first).toMatchObject({ score: 50, isComplete: false });
  const elsewhere = (id: string) => (id === "a" ? untouched(id) : answered(attempt(1, id === "b" ? 0.5 : null)));
  expect(lmsReport(items, elsewhere, first.suspendData)).toMatchObject({ score: 75, isComplete: true });
});
