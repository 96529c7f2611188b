import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { builtInComponents } from "../../src/course/astro/built-in.ts";
import { checkCourse } from "../../src/course/check/check.ts";
import { jsonSchemas } from "../../src/course/json-schemas.ts";
import { FIGURES } from "../../src/course/lessons/figures.ts";
import { packageFile } from "../../src/course/package-root.ts";
import { docFences, docFiles } from "./doc-examples.ts";
import { planlab, problemsIn, scratchFolder, writeFiles } from "./scratch-course.ts";

test("following the tutorial gives a sound course", async () => {
  const root = scratchFolder();
  for (const { lang, path, value } of docFences("authoring")) {
    if (path) writeFiles(root, { [path]: `${value}\n` });
    if (lang !== "sh") continue;
    for (const [command] of value.matchAll(/(?<=^npx planlab )(init|new|check).*/gm)) {
      const words = Array.from(command.matchAll(/"(.*)"|\S+/g), ([word, quoted]) => quoted ?? word);
      expect(planlab(root, ...words), command).toMatchObject({ status: 0, stderr: "" });
    }
  }
  expect(await checkCourse(root)).toMatchObject({
    lessons: { en: 2 },
    blocks: 4,
    exercises: { tune: 2 },
    problems: [],
  });
});

test("the examples of the reference make a sound course", async () => {
  const root = scratchFolder(docFiles("reference"));
  expect(await problemsIn(root)).toEqual([]);
  expect(await checkCourse(root)).toMatchObject({ lessons: { en: 1, zh: 1 }, blocks: 5 });
});

function fieldsIn(schema: unknown): string[] {
  if (typeof schema !== "object" || schema === null) return [];
  const own = "properties" in schema ? Object.keys(Object(schema.properties)) : [];
  return [...own, ...Object.values(schema).flatMap(fieldsIn)];
}

test("the reference names every component, figure and field", () => {
  const reference = readFileSync(packageFile("docs/reference.md"), "utf8");
  const fields = ["course", "lesson", "catalog"].flatMap((name) => fieldsIn(jsonSchemas().get(name)));
  const names = [...builtInComponents().keys(), ...FIGURES.keys(), ...fields];
  expect(names.filter((name) => !new RegExp(`[\`<\n]${name}\\b`).test(reference))).toEqual([]);
});
