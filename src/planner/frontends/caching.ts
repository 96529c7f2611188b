import { PlanError } from "../errors.ts";
import type { LogicalPlan } from "../logical/plan.ts";
import type { Session } from "../session/session.ts";
import type { Span } from "../tree/node.ts";

const LEVEL_NAME = /^(DISK_ONLY|MEMORY_ONLY|MEMORY_AND_DISK|OFF_HEAP)(_SER|_DESER)?(?:_([23]))?$/;

/** A storage level as plans print it. In PySpark, a level is serialized unless its name says otherwise. */
export function storageLevelText(name: string, serializedByDefault: boolean, span?: Span): string {
  const [, place, form, replicas = "1"] = LEVEL_NAME.exec(name.toUpperCase()) ?? [];
  if (!place) throw new PlanError("INVALID_STORAGE_LEVEL", `${name} is not a storage level, as MEMORY_ONLY is.`, span);
  const traits = [
    place !== "MEMORY_ONLY" && "disk",
    place !== "DISK_ONLY" && "memory",
    place === "OFF_HEAP" && "offheap",
    place.startsWith("MEMORY") && (form ? form === "_DESER" : !serializedByDefault) && "deserialized",
  ];
  return `StorageLevel(${traits.filter(Boolean).join(", ")}, ${replicas} replicas)`;
}

export const analyzeTable = (session: Session, nameParts: readonly string[], span?: Span): LogicalPlan =>
  session.analyze({ kind: "UnresolvedRelation", nameParts, span });
