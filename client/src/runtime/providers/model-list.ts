import { t } from "@vscode/l10n";
import { RunError } from "../engine/problem.ts";
import type { Endpoint } from "./http.ts";
import { serviceError } from "./service-error.ts";

/** Listing models takes no thought, however slow the model is. */
const LISTING_TIMEOUT_S = 30;

/** Asks for the list within a time limit. An SDK's own limit would end at the headers. */
export async function listed<Models>(
  endpoint: Endpoint,
  stop: AbortSignal | undefined,
  list: (signal: AbortSignal) => Promise<Models>,
): Promise<Models> {
  const seconds = Math.min(endpoint.timeout, LISTING_TIMEOUT_S);
  const late = AbortSignal.timeout(Math.ceil(seconds * 1000));
  try {
    return await list(stop ? AbortSignal.any([stop, late]) : late);
  } catch (error) {
    if (!late.aborted) throw serviceError(error, endpoint);
    const { host } = new URL(endpoint.address);
    throw new RunError(
      "timeout",
      t("{0} did not list its models in {1} s. Check that it is running, or name the model.", host, seconds),
    );
  }
}
