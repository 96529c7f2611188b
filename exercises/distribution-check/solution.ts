import type { Distribution, Partitioning } from "./api.ts";

export function satisfies(offered: Partitioning, required: Distribution): boolean {
  if (required.kind === "unspecified") return true;
  switch (offered.kind) {
    case "collection":
      return offered.partitionings.some((one) => satisfies(one, required));
    case "single":
      return required.kind !== "broadcast";
    case "broadcast":
      return required.kind === "broadcast";
    case "hash":
    case "range":
      if (required.kind === "clustered") return offered.keys.every((key) => required.keys.includes(key));
      if (required.kind !== "ordered" || offered.kind === "hash") return false;
      return offered.keys.slice(0, required.keys.length).every((key, index) => key === required.keys[index]);
    default:
      return false;
  }
}
