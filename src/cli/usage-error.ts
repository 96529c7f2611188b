/** A user's mistake. The command prints its message without a stack trace. */
export class UsageError extends Error {
  override readonly name = "UsageError";
  /** 2 for a command line that makes no sense, 1 for input that was read and found wrong. */
  readonly exitCode: 1 | 2;

  constructor(message: string, exitCode: 1 | 2 = 1) {
    super(message);
    this.exitCode = exitCode;
  }
}
