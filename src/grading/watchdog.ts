/** Far above any honest answer, and below the time after which the page restarts its worker. */
const MAX_MILLISECONDS = 20_000;

/**
 * Runs work that might never end, and gives undefined if it had to be stopped. Only Node can stop a thread from
 * within. In a browser the work runs in a worker, which the page stops.
 */
export function withWatchdog<T>(work: () => T, timeout: number = MAX_MILLISECONDS): T | undefined {
  const vm = globalThis.process?.getBuiltinModule?.("node:vm");
  if (!vm) return work();
  try {
    return vm.runInNewContext("work()", { work }, { timeout });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return undefined;
    throw error;
  }
}
