#!/usr/bin/env node
// Plain JavaScript, because it must run on a Node that is too old for the rest.
import { existsSync } from "node:fs";
import module from "node:module";
import { dirname, join } from "node:path";

const NEEDED = 24;

/** The Node that the `node` package installs beside Planlab. */
function installedNode() {
  const manifest = module.createRequire(import.meta.url).resolve("node/package.json");
  const file = join(dirname(manifest), "bin", process.platform === "win32" ? "node.exe" : "node");
  return existsSync(file) && file !== process.execPath ? file : undefined;
}

if (Number.parseInt(process.versions.node, 10) >= NEEDED) {
  // The cache keeps only what is compiled at load, and `explain` would spend longer compiling the rest than running it.
  if (process.argv[2] === "explain") process.getBuiltinModule("v8").setFlagsFromString("--no-lazy");
  module.enableCompileCache();
  await import("../lib/cli.js");
} else if (installedNode()) {
  const { spawnSync } = await import("node:child_process");
  process.exitCode = spawnSync(installedNode(), process.argv.slice(1), { stdio: "inherit" }).status ?? 1;
} else {
  console.error(`error: Planlab needs Node ${NEEDED}, and this is ${process.versions.node}.
It installs its own copy, unless install scripts are turned off.
Run "npm rebuild node --ignore-scripts=false", or install Node ${NEEDED} or later.`);
  process.exitCode = 1;
}
