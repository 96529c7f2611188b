import { Command, InvalidArgumentError } from "commander";
import { previewSite } from "../../course/astro/run.ts";
import { courseRoot, readConfig } from "../../course/config.ts";

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError("A port is a whole number up to 65535.");
}

export const command = new Command("dev")
  .description("preview the course, reloading on every saved edit")
  .option("--port <number>", "the port to listen on", parsePort, 4321)
  .option("--host", "let other machines on the network connect", false)
  .action(async (server: { port: number; host: boolean }) => {
    readConfig();
    await previewSite({ root: courseRoot(), server });
  });
