import type { Distribution, Partitioning } from "./api.ts";

export function satisfies(offered: Partitioning, required: Distribution): boolean {
  if (required.kind === "unspecified") return true;
  return offered.kind === required.kind;
}
