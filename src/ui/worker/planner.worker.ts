import { expose } from "comlink";
import { ask } from "../../insight/index.ts";

const api = { ask };

export type PlannerApi = typeof api;

expose(api);
