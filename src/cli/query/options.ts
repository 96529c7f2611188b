import { extname } from "node:path";
import { type Command, Option } from "commander";
import { catalogFile, readCatalog } from "../../course/catalogs/load.ts";
import { withSizes } from "../../grading/sizes.ts";
import { type CatalogSpec, LANGUAGES, type Language, type QueryRequest } from "../../planner/index.ts";
import { nearMatches } from "../../planner/near-matches.ts";
import { parseBytes } from "../../planner/settings/bytes.ts";
import { UsageError } from "../usage-error.ts";

export interface QueryOptions {
  readonly language?: Language | undefined;
  readonly catalog?: string | undefined;
  readonly conf?: readonly string[] | undefined;
  readonly size?: readonly string[] | undefined;
}

const repeated = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];

export function withQueryOptions(command: Command): Command {
  return command
    .addOption(
      new Option("--language <name>", "the query's language (default: by the file's ending, or sql)").choices(
        LANGUAGES,
      ),
    )
    .option("--catalog <name>", "one of the course's catalogs, or a catalog file")
    .option("--conf <key=value>", "a Spark setting; may be repeated", repeated)
    .option("--size <table=size>", "another file size for a table, such as users=8MB; may be repeated", repeated);
}

function pair(option: string, text: string): [string, string] {
  const [, name, value] = /^\s*([^=\s]+)\s*=(.*)$/s.exec(text) ?? [];
  if (name === undefined || value === undefined) throw new UsageError(`${option} takes name=value, not "${text}".`, 2);
  return [name, value];
}

function tableSize(text: string, { tables }: CatalogSpec): [string, number] {
  const [name, size] = pair("--size", text);
  const names = tables.map((table) => table.name);
  if (!names.some((known) => known.toLowerCase() === name.toLowerCase())) {
    const [nearest] = nearMatches(name, names);
    throw new UsageError(`The catalog has no table ${name}.${nearest ? ` Did you mean ${nearest}?` : ""}`, 2);
  }
  const bytes = parseBytes(size);
  if (bytes === undefined || bytes < 0) throw new UsageError(`"${size}" is not a size such as 4096, 8MB or 1.5GiB.`, 2);
  return [name, bytes];
}

export function queryRequest(
  source: string,
  { language = "sql", catalog: name, conf = [], size = [] }: QueryOptions,
  { withRows = true } = {},
): QueryRequest {
  const catalog = readCatalog(name && extname(name) ? name : catalogFile(name), { withRows });
  return {
    language,
    source,
    catalog: withSizes(
      catalog,
      size.map((text) => tableSize(text, catalog)),
    ),
    conf: Object.fromEntries(conf.map((text) => pair("--conf", text))),
  };
}
