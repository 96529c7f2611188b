import * as z from "zod";
import { ITEM_SCHEMAS } from "../grading/schema/json-schemas.ts";
import { catalogSchema } from "./catalogs/schema.ts";
import { configSchema } from "./config.ts";
import { chapterSchema, frontmatterSchema } from "./lessons/page.ts";
import { playgroundSchema } from "./playground.ts";

/** A JSON Schema for each kind of course file, for completion in an editor. */
export function jsonSchemas(): Map<string, object> {
  const schemas = {
    course: configSchema,
    chapter: chapterSchema,
    lesson: frontmatterSchema,
    catalog: catalogSchema,
    playground: playgroundSchema,
    ...ITEM_SCHEMAS,
  };
  return new Map(
    Object.entries(schemas).map(([name, schema]) => [name, z.toJSONSchema(schema, { io: "input", target: "draft-7" })]),
  );
}
