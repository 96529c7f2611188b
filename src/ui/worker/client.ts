import { wrap } from "comlink";

type Methods<Api> = { [Name in keyof Api]: (...args: never[]) => unknown };

/** The worker died, or was stopped because a call took too long or was cancelled. The next call starts a new one. */
export class WorkerFailure extends Error {
  override readonly name = "WorkerFailure";
  readonly reason: "crashed" | "timeout" | "cancelled";

  constructor(reason: WorkerFailure["reason"]) {
    super(`The worker stopped: ${reason}`);
    this.reason = reason;
  }
}

export interface WorkerClient<Api extends Methods<Api>> {
  /** Calls run one after another, so that a stuck call costs no other call its answer. */
  call<Name extends keyof Api>(name: Name, ...args: Parameters<Api[Name]>): Promise<Awaited<ReturnType<Api[Name]>>>;
  /** Stops the call that is running. */
  cancel(): void;
}

interface Connection {
  readonly worker: Worker;
  readonly remote: Record<PropertyKey, (...args: unknown[]) => Promise<unknown>>;
  readonly loaded: Promise<unknown>;
}

/** A client for a worker that calls comlink's `expose`. All state stays in the page, so a restart loses nothing. */
export function workerClient<Api extends Methods<Api>>(
  start: () => Worker,
  timeoutMs: (name: keyof Api) => number,
): WorkerClient<Api> {
  let connection: Connection | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  let abort: ((failure: WorkerFailure) => void) | undefined;

  function stop(reason: WorkerFailure["reason"]): void {
    connection?.worker.terminate();
    connection = undefined;
    abort?.(new WorkerFailure(reason));
  }

  function connect(): Connection {
    const worker = start();
    worker.addEventListener("error", () => stop("crashed"));
    const remote = wrap<{ loaded?: never }>(worker);
    // Reading any property is answered once the script has loaded, and a slow download must not count as being stuck.
    return { worker, remote: remote as unknown as Connection["remote"], loaded: Promise.resolve(remote.loaded) };
  }

  async function run(name: keyof Api, args: unknown[]): Promise<unknown> {
    connection ??= connect();
    const { remote, loaded } = connection;
    const aborted = new Promise<never>((_, reject) => {
      abort = reject;
    });
    let timer: ReturnType<typeof setTimeout> | undefined;
    try {
      await Promise.race([loaded, aborted]);
      timer = setTimeout(() => stop("timeout"), timeoutMs(name));
      return await Promise.race([remote[name]?.(...args), aborted]);
    } catch (error) {
      // A worker never fetches a script again once that has failed, so only a new one can recover.
      if (!(error instanceof WorkerFailure)) stop("crashed");
      throw error;
    } finally {
      clearTimeout(timer);
      abort = undefined;
    }
  }

  return {
    call(name, ...args) {
      const answer = queue.then(() => run(name, args));
      queue = answer.catch(() => undefined);
      return answer as Promise<Awaited<ReturnType<Api[typeof name]>>>;
    },
    cancel: () => abort && stop("cancelled"),
  };
}
