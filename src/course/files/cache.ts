const SHARED = Symbol.for("planlab.cache");

// The integration and the pages that it renders are separate bundles in one process, and an edit must reach both.
const holder: typeof globalThis & { [SHARED]?: Map<string, unknown> } = globalThis;
holder[SHARED] ??= new Map();
const entries = holder[SHARED];

/** Computes something from the course's files once, until one of them changes. */
export function cached<T>(key: string, compute: () => T): T {
  if (!entries.has(key)) entries.set(key, compute());
  return entries.get(key) as T;
}

export function forgetFiles(): void {
  entries.clear();
}
