import { hash } from "node:crypto";
import type { APIRoute, GetStaticPaths } from "astro";
import { samplesOf } from "../../insight/running/samples.ts";
import type { CatalogSpec } from "../../planner/catalog/table.ts";
import { catalogFiles, courseCatalog } from "../catalogs/load.ts";
import { loadCourse } from "../course.ts";
import { collect } from "../files/problems.ts";
import { BASE } from "./page.ts";

/** Named by its content, so that a page never runs on the rows of another release. */
function samplesFile(catalog: CatalogSpec): { name: string; json: string } {
  const json = JSON.stringify(samplesOf(catalog));
  return { name: hash("sha1", json).slice(0, 12), json };
}

/** Where a catalog's sample rows are served. Pages leave them out, and fetch them to run a plan. */
export const samplesHref = (catalog: CatalogSpec): string => `${BASE}samples/${samplesFile(catalog).name}.json`;

export const getStaticPaths: GetStaticPaths = () => {
  // An included course's lessons run on its own catalogs, even where this course has others of the same name.
  const catalogs = loadCourse().sources.flatMap(({ root }) =>
    [...catalogFiles(root).keys(), "starter"].flatMap((name) => collect([], () => courseCatalog(name, root)) ?? []),
  );
  const files = new Map(catalogs.map(samplesFile).map(({ name, json }) => [name, json]));
  return [...files].map(([name, json]) => ({ params: { name }, props: { json } }));
};

export const GET: APIRoute = ({ props }) =>
  new Response(props.json, { headers: { "Content-Type": "application/json" } });
