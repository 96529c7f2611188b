import { defineConfig } from "astro/config";
import planlab from "./src/course/astro/integration.ts";

export default defineConfig({ integrations: [planlab()] });
