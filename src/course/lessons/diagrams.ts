import { basename, join } from "node:path";
import { chooseFrom, fail, type Place } from "../files/problems.ts";
import { listFolder, readText } from "../files/read.ts";
import type { Page } from "./page.ts";

/** The markup of a `<Diagram>`'s file. It goes into the page itself, so that it can use the theme's colours. */
export function diagramMarkup({ root }: Page, attributes: ReadonlyMap<string, string>, place: Place): string {
  const files = listFolder(join(root, "content/diagrams")).filter((file) => file.endsWith(".svg"));
  const names = files.map((file) => basename(file, ".svg"));
  const name = attributes.get("name") ?? "";
  const file = files[names.indexOf(name)];
  if (!file) fail(place, `Expected the name of a file in content/diagrams/, found "${name}".`, chooseFrom(name, names));
  if (!attributes.get("alt")) fail(place, "Expected alt on a Diagram, found none.", 'Say what it shows: alt="…".');
  return readText(file);
}
