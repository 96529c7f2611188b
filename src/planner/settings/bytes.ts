const UNITS = "bkmgtp";

/**
 * Reads a size as people write it: `1048576`, `10m`, `10MB`, `1.5 GiB`. As in Spark, every unit is a power of 1024.
 * Gives undefined for other text.
 */
export function parseBytes(text: string): number | undefined {
  const match = /^(-?\d+(?:\.\d+)?)\s*(?:([kmgtp])(?:i?b)?|b|bytes?)?$/.exec(text.trim().toLowerCase());
  if (!match) return undefined;
  return Math.round(Number(match[1]) * 1024 ** UNITS.indexOf(match[2] ?? "b"));
}
