// What a failed request means to a person, and whether it is worth another attempt.
import { t } from "@vscode/l10n";
import { LONGEST_DETAIL, RunError, rootCause } from "../engine/problem.ts";
import { LONGEST_WAIT_MS } from "../engine/retry.ts";
import type { Endpoint } from "./http.ts";
import { serviceFailureIn } from "./service-failure.ts";

export function serviceError(error: unknown, endpoint: Endpoint, model = ""): RunError {
  if (error instanceof RunError) return error;
  const problem = explained(error, endpoint, model);
  problem.storedMessage = withoutAddress(problem.message, endpoint);
  return problem;
}

/** A run file may be shared, and a host of one's own is private. A failed connection also names what the host resolved to. */
export function withoutAddress(text: string, { address, hasCustomAddress }: Endpoint): string {
  if (!hasCustomAddress) return text;
  const name = new URL(address).hostname.replace(/\W/g, "\\$&");
  const hosts = String.raw`(?<![\w.-])(?:${name}|\d+(?:\.\d+){3}|[\da-f]*(?::[\da-f]*){2,}:\d+)(?![\w-])(?::\d+)?(?:/[^\s"')]*)?`;
  return text.replace(new RegExp(hosts, "gi"), t("[address]"));
}

function explained(error: unknown, endpoint: Endpoint, model: string): RunError {
  const failure = serviceFailureIn(error);
  const host = new URL(endpoint.address).host;
  const detail = shownWords(failure?.words ?? rootCause(error), endpoint);
  if (!failure && /certificate/i.test(detail)) {
    const message = t(
      "The certificate of {0} is not trusted ({1}). If it comes from an authority that you trust, name that authority's file in NODE_EXTRA_CA_CERTS, and resume.",
      host,
      detail,
    );
    return new RunError("connection", message);
  }
  if (!failure) {
    const message = t(
      "The connection to {0} failed or was cut off ({1}). Check the address and the network, and resume.",
      host,
      detail,
    );
    return new RunError("connection", message, {});
  }
  const { status, kind } = failure;
  const retry = { afterMs: retryAfterMs(failure.response?.headers) };
  if (status < 400) {
    const message = t("{0} did not answer as a model service does ({1}). Check the address, and resume.", host, detail);
    return new RunError("connection", message);
  }
  if (status === 401 || status === 403) {
    return new RunError(
      "bad-key",
      t("{0} did not accept the API key ({1}: {2}). Set a valid key, and resume.", host, status, detail),
    );
  }
  if (status === 402 || kind.includes("insufficient_quota")) {
    return new RunError(
      "rejected-request",
      t("The account at {0} has no credit ({1}). Top it up, and resume.", host, detail),
    );
  }
  if (status === 404) {
    const message = t(
      '{0} does not know the model "{1}", or the address is wrong (404: {2}). Check both, and resume.',
      host,
      model,
      detail,
    );
    return new RunError("unknown-model", message);
  }
  if (status === 429) return new RunError("rate-limit", rateLimitMessage(host, detail, retry.afterMs), retry);
  if (status >= 500 || status === 408 || status === 409) {
    return new RunError(
      "overloaded",
      t("{0} is overloaded or failing ({1}). Wait a little, and resume.", host, detail),
      retry,
    );
  }
  if (status === 413 || /context|too long/i.test(`${kind} ${detail}`)) {
    const message = t(
      "The request is too long for the model ({0}). Shorten the inputs, narrow `receives`, or choose a model with a longer context.",
      detail,
    );
    return new RunError("rejected-request", message);
  }
  const message = t(
    "{0} rejected the request ({1}: {2}). Check the model and the role's settings.",
    host,
    status,
    detail,
  );
  return new RunError("rejected-request", message);
}

/** A service may quote the key back, and its words go into the run file. */
export function shownWords(words: string, { key }: Endpoint): string {
  return (key.length > 7 ? words.replaceAll(key, "***") : words).slice(0, LONGEST_DETAIL).replace(/\.$/, "");
}

function rateLimitMessage(host: string, detail: string, afterMs = 0): string {
  return afterMs > LONGEST_WAIT_MS
    ? t(
        "{0} has hit its rate limit (429: {1}), and asks for a wait of {2} min. Resume after that.",
        host,
        detail,
        Math.ceil(afterMs / 60_000),
      )
    : t("{0} has hit its rate limit (429: {1}). Wait a little, and resume.", host, detail);
}

function retryAfterMs(headers?: Headers): number | undefined {
  const value = headers?.get("retry-after");
  if (!value) return undefined;
  const ms = Number.isFinite(Number(value)) ? Number(value) * 1000 : Date.parse(value) - Date.now();
  return Number.isNaN(ms) ? undefined : Math.max(ms, 0);
}
