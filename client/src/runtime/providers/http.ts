// What the providers that speak HTTP have in common: their address, and the settings of their SDKs.
import { fetchWithin } from "../protocols/fetch-within.ts";
import { failureOf } from "./service-failure.ts";

/** Ours is the limit that counts, so an SDK's own is set this much later. */
const SDK_MARGIN_S = 60;

export interface Endpoint {
  address: string;
  /** Empty for a server that needs none. */
  key: string;
  hasCustomAddress: boolean;
  defaultModel?: string;
  /** In seconds. */
  timeout: number;
}

/**
 * Left to themselves the SDKs retry in silence, log to standard output, take headers from the environment, and throw away
 * the body of an error unless it has their vendor's shape.
 */
export function clientOptions({ address, key, timeout }: Endpoint, headersVariable: string) {
  const ambient = (process.env[headersVariable] ?? "").split("\n").map((line) => line.split(":", 1)[0]?.trim());
  const dropped = Object.fromEntries(ambient.filter(Boolean).map((name) => [name, null]));
  const { origin, pathname, searchParams } = new URL(address);
  // Azure's classic addresses take the key in a header of their own.
  const azure = key && searchParams.has("api-version") && { "api-key": key };
  const within = fetchWithin(address);
  return {
    // A service's own pages often give the whole address of a request.
    baseURL: origin + pathname.replace(/(?:\/chat\/completions|\/v1\/messages)?\/*$/, ""),
    defaultQuery: Object.fromEntries(searchParams),
    apiKey: key || "none",
    maxRetries: 0,
    timeout: Math.ceil(timeout + SDK_MARGIN_S) * 1000,
    logLevel: "off" as const,
    defaultHeaders: { ...dropped, ...azure, Authorization: key ? `Bearer ${key}` : null },
    async fetch(...request: Parameters<typeof fetch>): Promise<Response> {
      const response = await within(...request);
      if (!response.ok) throw await failureOf(response);
      return response;
    },
  };
}
