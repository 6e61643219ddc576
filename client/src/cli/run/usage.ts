import { UsageError } from "#host";
import { RolechainError } from "#library";
import { explainProblem, type ProviderName, RunError } from "#runtime";

/** A call that the engine turned down started nothing, so it counts as wrong usage. */
export async function asUsage<Result>(work: () => Promise<Result>, provider?: ProviderName): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    const isRefusal = error instanceof RunError || error instanceof RolechainError;
    throw isRefusal ? new UsageError(explainProblem(error, provider)) : error;
  }
}
