import type { Finding } from "#compiler";
import { UnreadableFile, UsageError } from "#host";
import { type Problem, RunError } from "#runtime";

export type ErrorCode = Problem["code"] | "unreadable-file" | "cannot-run";

/** What every function of the library rejects with, unless the fault is a callback's own. */
export class RolechainError extends Error {
  override readonly name = "RolechainError";

  constructor(
    readonly code: ErrorCode,
    message: string,
    /** For `cannot-run`: the faults that forbid the run. */
    readonly findings: Finding[] = [],
  ) {
    super(message);
  }
}

export async function withPublicErrors<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof RunError) throw new RolechainError(error.code, error.message);
    if (error instanceof UsageError) throw new RolechainError("usage", error.message);
    if (error instanceof UnreadableFile) throw new RolechainError("unreadable-file", `${error.path}: ${error.message}`);
    throw error;
  }
}
