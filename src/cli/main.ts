import { type Command, CommanderError, program } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { isCourseError } from "../course/files/problems.ts";
import { UsageError } from "./usage-error.ts";

type CommandLoader = () => Promise<{ command: Command }>;

/** Loaded on demand: `explain` must not wait for Astro. */
const COMMANDS = new Map<string, CommandLoader>([
  ["init", () => import("./commands/init.ts")],
  ["new", () => import("./commands/new.ts")],
  ["dev", () => import("./commands/dev.ts")],
  ["check", () => import("./commands/check.ts")],
  ["verify", () => import("./commands/verify.ts")],
  ["build", () => import("./commands/build.ts")],
  ["grade", () => import("./commands/grade.ts")],
  ["explain", () => import("./commands/explain.ts")],
  ["batch", () => import("./commands/batch.ts")],
]);

async function run(): Promise<void> {
  program.name("planlab").description(manifest.description).version(manifest.version).exitOverride();
  const named = COMMANDS.get(process.argv[2] ?? "");
  for (const load of named ? [named] : COMMANDS.values()) {
    const { command } = await load();
    for (const each of [command, ...command.commands]) each.exitOverride().showHelpAfterError("Add --help for usage.");
    program.addCommand(command);
  }
  await program.parseAsync();
}

function report(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else if (error instanceof UsageError) {
    console.error(`error: ${error.message}`);
    process.exitCode = error.exitCode;
  } else if (isCourseError(error)) {
    console.error(error.message);
    process.exitCode = 1;
  } else if (error instanceof Error && "syscall" in error) {
    console.error(`error: ${error.message}`);
    process.exitCode = 1;
  } else {
    throw error;
  }
}

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => (error.code === "EPIPE" ? process.exit() : report(error)));

await run().catch(report);
