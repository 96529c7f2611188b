import { lessons } from "../astro/collection.ts";

export const collections = { docs: lessons };
