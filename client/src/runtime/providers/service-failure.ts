// What a service says when it turns a request down. No two services put it in the same place.
import { isObject, parseJson } from "../engine/reply/json.ts";

const LONGEST_BODY = 100_000;
const WORDS_KEYS = ["error", "errors", "message", "msg", "detail", "error_description", "title"];
const STATUS_OF_TYPE = new Map<unknown, number>([
  ["invalid_request_error", 400],
  ["exceed_context_size_error", 400],
  ["authentication_error", 401],
  ["rate_limit_error", 429],
]);

export class ServiceFailure extends Error {
  /** The service's own words. */
  readonly words: string;
  /** Its name for the kind of failure, if it gave one. */
  readonly kind: string;
  readonly status: number;

  /** With no `response` the failure came inside a reply that began well. */
  constructor(
    body: unknown,
    readonly response?: Pick<Response, "status" | "statusText" | "headers">,
  ) {
    super("ServiceFailure");
    const [first] = [body].flat();
    const { type, code, status } = Object(isObject(first) && isObject(first.error) ? first.error : first);
    const stated = [code, status].map(Number).find((number) => number >= 400 && number < 600);
    this.status = response?.status ?? stated ?? STATUS_OF_TYPE.get(type) ?? 500;
    this.kind = [type, code].filter((name) => typeof name === "string").join(" ");
    const words = wordsIn(body) || (typeof body === "string" ? "" : JSON.stringify(body));
    this.words = words.replace(/\s+/g, " ").trim() || response?.statusText || String(this.status);
  }
}

/** An SDK wraps what its `fetch` throws. */
export function serviceFailureIn(error: unknown): ServiceFailure | undefined {
  if (error instanceof ServiceFailure) return error;
  return error instanceof Error ? serviceFailureIn(error.cause) : undefined;
}

export async function failureOf(response: Response): Promise<ServiceFailure> {
  const text = await response.text().catch(() => "");
  return new ServiceFailure(parseJson(text) ?? text, response);
}

function wordsIn(body: unknown): string {
  if (typeof body === "string") {
    // A gateway passes the body of the service behind it on as a string.
    return (/^\s*[[{]/.test(body) && wordsIn(parseJson(body))) || withoutMarkup(body.slice(0, LONGEST_BODY));
  }
  if (Array.isArray(body)) return joined(body.map(wordsIn), "; ");
  if (!isObject(body)) return "";
  const behind = isObject(body.metadata) ? body.metadata.raw : undefined;
  const words = joined([...WORDS_KEYS.map((key) => body[key]), behind].map(wordsIn), ": ");
  // "Extra inputs are not permitted" means nothing without the name of the input.
  const place = Array.isArray(body.loc) ? body.loc.join(".") : body.param;
  return words && typeof place === "string" && !words.includes(place) ? `${place}: ${words}` : words;
}

function joined(parts: string[], separator: string): string {
  return [...new Set(parts.filter(Boolean))].join(separator);
}

/** A proxy or a load balancer answers with a page. */
function withoutMarkup(text: string): string {
  return /^\s*</.test(text) ? text.replace(/<(script|style)\b[\s\S]*?(?:<\/\1>|$)|<[^<>]*>/gi, " ") : text;
}
