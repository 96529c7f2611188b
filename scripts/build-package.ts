// Writes lib/. Node will not run TypeScript inside node_modules, so what Node loads is bundled; Astro compiles the rest.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import ts from "typescript";
import manifest from "../package.json" with { type: "json" };
import { jsonSchemas } from "../src/course/json-schemas.ts";

const ENTRIES = { cli: "src/cli/main.ts", astro: "src/course/astro/integration.ts" };
const LIBRARY = "src/planner/index.ts";

/** Hundreds of small files that `planlab explain` would otherwise open one by one. */
const INLINED = ["zod", "yaml", "commander", "csv-parse", "fastest-levenshtein", "@noble/hashes"];

const dependencies = Object.keys(manifest.dependencies);
const common = { bundle: true, format: "esm", target: "node24", outdir: "lib" } as const;

rmSync("lib", { recursive: true, force: true });
await build({
  ...common,
  entryPoints: ENTRIES,
  external: dependencies.filter((name) => !INLINED.includes(name)),
  platform: "node",
  splitting: true,
  chunkNames: "chunks/[name]-[hash]",
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
});
await build({ ...common, entryPoints: { planner: LIBRARY }, platform: "neutral", external: dependencies });

const { options } = ts.convertCompilerOptionsFromJson(
  ts.readConfigFile("tsconfig.json", ts.sys.readFile).config.compilerOptions,
  ".",
);
const declarations = { noEmit: false, noCheck: true, declaration: true, emitDeclarationOnly: true };
ts.createProgram([LIBRARY, ENTRIES.astro], { ...options, ...declarations, rootDir: "src", outDir: "lib/types" }).emit();

mkdirSync("lib/schemas");
for (const [name, schema] of jsonSchemas()) writeFileSync(`lib/schemas/${name}.json`, JSON.stringify(schema, null, 2));
