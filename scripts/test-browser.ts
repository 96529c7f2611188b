// The second half of `npm test`: builds the course and tests it in Chromium.
import { spawnSync } from "node:child_process";
import { findChromium } from "./chromium.ts";

function succeeds(command: string): boolean {
  return spawnSync(command, { shell: true, stdio: "inherit" }).status === 0;
}

if (!findChromium() && process.getuid?.() === 0) {
  succeeds("apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium");
}

if (findChromium()) {
  process.exitCode = succeeds("npm run --silent build && playwright test") ? 0 : 1;
} else {
  console.error(`
${"!".repeat(80)}
SKIPPED: every browser test in test/e2e/, because no Chromium was found.
Install Chromium or Chrome, or set PLANLAB_CHROMIUM to its path. Then run:
    npm run test:browser
${"!".repeat(80)}`);
  process.exitCode = process.env.CI ? 1 : 0;
}
