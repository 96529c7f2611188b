import { Command } from "commander";
import { buildSite } from "../../course/astro/run.ts";
import { courseRoot } from "../../course/config.ts";

export const command = new Command("build")
  .description("check the course, then write it as a static site")
  .action(async () => {
    await buildSite({ root: courseRoot() });
  });
