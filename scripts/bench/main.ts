// `npm run bench [section…]`. Each section is a script in this folder, and runs in a process of its own.
import { spawnSync } from "node:child_process";
import { availableParallelism, cpus, loadavg } from "node:os";
import { join } from "node:path";

const SECTIONS = ["planner", "startup", "large", "views", "page", "executor", "grading", "course"];

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !SECTIONS.includes(name));
if (unknown !== undefined) {
  console.error(`error: There is no section "${unknown}". Choose from ${SECTIONS.join(", ")}.`);
  process.exit(2);
}

console.log(`Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
for (const section of asked.length > 0 ? asked : SECTIONS) {
  console.log(`\n${section} (load average ${loadavg()[0]?.toFixed(1)})`);
  const { status } = spawnSync(process.execPath, [join(import.meta.dirname, `${section}.ts`)], { stdio: "inherit" });
  if (status !== 0) process.exitCode = 1;
}
