import { Command, InvalidArgumentError, Option } from "commander";
import { buildSite } from "../../course/astro/run.ts";
import { checkCourse } from "../../course/check/check.ts";
import { courseRoot } from "../../course/config.ts";
import { buildScormPackage } from "../../course/scorm/package.ts";
import { reportText } from "./check.ts";

function parseBase(text: string): string {
  if (/^[\w~./-]*$/.test(text) && !/(^|\/)\.+(\/|$)/.test(text)) return `/${text}/`.replace(/\/+/g, "/");
  throw new InvalidArgumentError("Give the path from the host's root, in ASCII and without spaces: /teaching/spark/");
}

export const command = new Command("build")
  .description("check the course, then write it to dist/ as a static site")
  .option("--base <path>", "the path that the site will be served under, such as /spark/", parseBase)
  .addOption(new Option("--scorm", "write a SCORM 1.2 package for a learning management system").conflicts("base"))
  .action(async ({ base, scorm }: { base?: string; scorm?: boolean }) => {
    const root = courseRoot();
    const report = await checkCourse(root);
    if (report.problems.length > 0) {
      console.error(`${reportText(report)} Nothing was built.`);
      process.exitCode = 1;
      return;
    }
    console.log(reportText(report));
    if (scorm) console.log(`Wrote ${await buildScormPackage(root)}`);
    else await buildSite({ root, base });
  });
