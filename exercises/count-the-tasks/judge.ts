import type { Plan } from "./api.ts";

const count = (): number => 2 ** Math.floor(Math.random() * 8);

function randomPlan(criterion: string, size: number): Plan {
  if (size <= 0) return { operator: "FileScan", partitions: count() };
  const partitions = count();
  if (criterion !== "chains" && Math.random() < 0.4) {
    // A side that is scanned directly stands for a bucketed table.
    const side = (): Plan =>
      Math.random() < 0.3
        ? { operator: "FileScan", partitions }
        : { operator: "Exchange", partitions, child: randomPlan(criterion, size - 3) };
    return { operator: "SortMergeJoin", left: side(), right: side() };
  }
  const child = randomPlan(criterion, size - 1);
  if (criterion === "coalesce" && Math.random() < 0.5) return { operator: "Coalesce", atMost: partitions, child };
  return Math.random() < 0.6 ? { operator: "Exchange", partitions, child } : { operator: "Filter", child };
}

export const generate = (criterion: string, size: number): [Plan] => [randomPlan(criterion, size)];

export const accepts = (found: unknown, expected: number[]): boolean =>
  Array.isArray(found) && JSON.stringify([...found].sort()) === JSON.stringify([...expected].sort());
