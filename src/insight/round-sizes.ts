import { parseBytes } from "../planner/settings/bytes.ts";

const UNITS = ["B", "KB", "MB", "GB", "TB", "PB"];

/** A size that a person would write: a whole number of one unit. */
export function roundSize(bytes: number, round: (value: number) => number = Math.round): number {
  const unit = 1024 ** Math.max(0, Math.floor(Math.log2(bytes / 2) / 10));
  return round(bytes / unit) * unit;
}

/** A size as Spark's settings spell it, such as `172MB`. It is exact, so it can be edited and read back. */
export function settingSize(bytes: number): string {
  const power = bytes > 0 ? UNITS.findLastIndex((_, index) => bytes % 1024 ** index === 0) : 0;
  return power > 0 ? `${bytes / 1024 ** power}${UNITS[power]}` : String(bytes);
}

/** A table's size as a person typed it. Gives undefined for anything else. */
export function readSize(text: string): number | undefined {
  const bytes = parseBytes(text);
  return bytes !== undefined && bytes >= 0 && bytes < 2 ** 63 ? bytes : undefined;
}
