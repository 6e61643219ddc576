// What the providers that speak HTTP have in common: their settings, and what their failures mean to a person.
import { t } from "@vscode/l10n";
import { LONGEST_DETAIL, RunError, rootCause } from "../engine/problem.ts";
import { LONGEST_WAIT_MS } from "../engine/retry.ts";

export interface Endpoint {
  address: string;
  /** Empty for a server that needs none. */
  key: string;
  hasCustomAddress: boolean;
  defaultModel?: string;
}

/** The part of an SDK's error that the two SDKs share. A stream that fails after it began has no status. */
interface ApiFailure {
  status?: number;
  headers?: Headers;
  type?: string | null;
  code?: string | null;
  apiMessage?: string | null;
  error?: { message?: unknown };
}

const STATUS_OF_TYPE = new Map([
  ["invalid_request_error", 400],
  ["authentication_error", 401],
  ["rate_limit_error", 429],
]);

/** Left to themselves the SDKs retry in silence, log to standard output, and take headers from the environment. */
export function clientOptions({ address, key }: Endpoint, headersVariable: string) {
  const ambient = (process.env[headersVariable] ?? "").split("\n").map((line) => line.split(":", 1)[0]?.trim());
  const dropped = Object.fromEntries(ambient.filter(Boolean).map((name) => [name, null]));
  return {
    baseURL: address,
    apiKey: key || "none",
    maxRetries: 0,
    logLevel: "off" as const,
    defaultHeaders: { ...dropped, Authorization: key ? `Bearer ${key}` : null },
  };
}

export function serviceError(error: unknown, endpoint: Endpoint, model = ""): RunError {
  const failure = (error ?? {}) as ApiFailure;
  const host = new URL(endpoint.address).host;
  const said = failure.apiMessage ?? failure.error?.message;
  const whole = typeof said === "string" ? said : rootCause(error);
  // A service may quote the key back, and the message goes into the run file.
  const detail = (endpoint.key.length > 7 ? whole.replaceAll(endpoint.key, "***") : whole)
    .slice(0, LONGEST_DETAIL)
    .replace(/\.$/, "");
  const status = failure.status ?? (failure.error && (STATUS_OF_TYPE.get(failure.type ?? "") ?? 500));
  const retry = { afterMs: retryAfterMs(failure.headers) };

  if (status === undefined) {
    const message = t(
      "The connection to {0} failed or was cut off ({1}). Check the address and the network, and resume.",
      host,
      detail,
    );
    return new RunError("connection", message, {});
  }
  if (status === 401 || status === 403) {
    return new RunError(
      "bad-key",
      t("{0} did not accept the API key ({1}: {2}). Set a valid key, and resume.", host, status, detail),
    );
  }
  if (status === 402 || failure.code === "insufficient_quota") {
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
  if (status === 429) return new RunError("rate-limit", rateLimitMessage(host, retry.afterMs), retry);
  if (status >= 500 || status === 408 || status === 409) {
    return new RunError(
      "overloaded",
      t("{0} is overloaded or failing ({1}). Wait a little, and resume.", host, detail),
      retry,
    );
  }
  if (status === 413 || /context|too long/i.test(`${failure.type} ${detail}`)) {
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

function rateLimitMessage(host: string, afterMs = 0): string {
  return afterMs > LONGEST_WAIT_MS
    ? t(
        "{0} has hit its rate limit (429), and asks for a wait of {1} min. Resume after that.",
        host,
        Math.ceil(afterMs / 60_000),
      )
    : t("{0} has hit its rate limit (429). Wait a little, and resume.", host);
}

function retryAfterMs(headers?: Headers): number | undefined {
  const value = headers?.get("retry-after");
  if (!value) return undefined;
  const ms = Number.isFinite(Number(value)) ? Number(value) * 1000 : Date.parse(value) - Date.now();
  return Number.isNaN(ms) ? undefined : Math.max(ms, 0);
}
