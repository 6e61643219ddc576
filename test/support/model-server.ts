// A strict stand-in for the Anthropic and OpenAI services, on loopback. Unscripted, it answers any schema sensibly.
// biome-ignore-all lint/suspicious/noExplicitAny: the bodies are plain JSON
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text as bodyOf } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { anthropicFault, blocksOf, openaiFault } from "./api-rules.ts";
import { anthropicFrames, errorFrame, openaiFrames, type Streamed } from "./model-streams.ts";
import { replyWith, SAMPLE_ANSWER } from "./sample-reply.ts";

export const TEST_KEY = "sk-dummy-key-for-tests";

export interface SeenRequest {
  api: "anthropic" | "openai";
  headers: IncomingHttpHeaders;
  body: any;
  /** The body before it was parsed. */
  raw: string;
  /** The role that the request is for. Absent in `mode: single` and for a plain request. */
  role?: string;
  system: string;
  /** All the messages, as text. */
  text: string;
  schema?: any;
  /** Why the server answered 400. */
  fault?: string;
  /** The client hung up before the reply ended. */
  aborted?: boolean;
}

export interface Scripted extends Partial<Omit<Streamed, "index">> {
  json?: unknown;
  /** A valid reply with these values, each a cell or a bare value. */
  fields?: Parameters<typeof replyWith>[1];
  /** Set over the keys of a valid reply: `{outcome: "question", message: "When?"}`. */
  merge?: Record<string, unknown>;
  status?: number;
  message?: string;
  retryAfter?: number;
  /** Halfway through: an error event, a clean close, a cut socket, or silence. */
  breaks?: "error" | "close" | "cut" | "hang";
  /** Between the pieces of the stream. */
  delayMs?: number;
  /** The very body of the response, with `status` if that is given. */
  raw?: string;
  /** Leaves the connection open: after `raw`, or with no `raw` before even the headers. */
  holds?: boolean;
}

export type Step = string | Scripted | ((request: SeenRequest) => string | Scripted | Promise<string | Scripted>);
export type ModelServer = Awaited<ReturnType<typeof startModelServer>>;

export async function startModelServer(models = ["claude-sonnet-5-6", "claude-opus-5-6"]) {
  const requests: SeenRequest[] = [];
  const scripts = new Map<string | undefined, Step[]>();
  const lastSteps = new Map<string | undefined, Step>();

  const server = createServer(async (incoming, response) => {
    const { headers, url = "" } = incoming;
    const needsKey = headers.authorization !== undefined || "anthropic-version" in headers;
    if (needsKey && headers.authorization !== `Bearer ${TEST_KEY}`)
      return refuse(response, { status: 401, message: `Invalid key: ${headers.authorization}` });
    if (url.startsWith("/v1/models")) return listModels(response, models);
    if (url !== "/v1/messages" && url !== "/v1/chat/completions") return refuse(response, { status: 404 });

    const request = seen(url === "/v1/messages" ? "anthropic" : "openai", headers, await bodyOf(incoming));
    request.fault =
      request.api === "anthropic"
        ? anthropicFault(
            request.body,
            requests.map(({ body }) => body),
          )
        : openaiFault(request.body);
    const index = requests.push(request) - 1;
    response.on("close", () => Object.assign(request, { aborted: !response.writableEnded }));
    if (request.fault) return refuse(response, { status: 400, message: request.fault });

    // Unless it is scripted otherwise, a role that is told of a fault repeats it, so that the run waits.
    const repeated = request.text.includes('<data kind="findings"') ? lastSteps.get(request.role) : undefined;
    const step = scripts.get(request.role)?.shift() ?? scripts.get(undefined)?.shift() ?? repeated ?? {};
    lastSteps.set(request.role, step);
    const scripted = typeof step === "function" ? await step(request) : step;
    await answer(response, request, typeof scripted === "string" ? { text: scripted } : scripted, index);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const scriptRole = (role: string | undefined, ...steps: Step[]) =>
    void scripts.set(role, [...(scripts.get(role) ?? []), ...steps]);

  return {
    url,
    requests,
    env: {
      ANTHROPIC_BASE_URL: url,
      ANTHROPIC_API_KEY: TEST_KEY,
      OPENAI_BASE_URL: `${url}/v1`,
      OPENAI_API_KEY: TEST_KEY,
    },
    /** Queues the replies to the next requests. */
    script: (...steps: Step[]) => scriptRole(undefined, ...steps),
    scriptRole,
    async close() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}

function seen(api: SeenRequest["api"], headers: IncomingHttpHeaders, raw: string): SeenRequest {
  const body = JSON.parse(raw);
  const textOf = (content: any): string =>
    blocksOf(content ?? "")
      .map((block) => block.text ?? block.content ?? "")
      .join("\n\n");
  const messages = (body.messages ?? []).map(({ content }: any) => textOf(content));
  const system = api === "anthropic" ? textOf(body.system) : messages.shift();
  const [, english, russian] = /^You are the role "(.+)"\. Play|^Твоя роль — «(.+)»\. /m.exec(system) ?? [];
  const enforced = body.output_config?.format?.schema ?? body.response_format?.json_schema?.schema;
  // With tools on offer, or after a refusal, the schema is only described.
  const described = /^\{"type":"object".*$/m.exec(system)?.[0];
  const schema = enforced ?? (described ? JSON.parse(described) : undefined);
  return { api, headers, body, raw, role: english ?? russian, system, text: messages.join("\n\n"), schema };
}

async function answer(
  response: ServerResponse,
  request: SeenRequest,
  scripted: Scripted,
  index: number,
): Promise<void> {
  const { raw, holds, status = 200 } = scripted;
  if (raw !== undefined)
    response
      .writeHead(status, scripted.retryAfter === undefined ? {} : { "retry-after": scripted.retryAfter })
      [holds ? "write" : "end"](raw);
  if (raw !== undefined || holds) return;
  if (scripted.status) return refuse(response, scripted);
  const { toolCalls = [], breaks, delayMs, fields = {}, merge } = scripted;
  const json = scripted.json ?? (request.schema && { ...replyWith(request.schema, fields, request.text), ...merge });
  const text = scripted.text ?? (toolCalls.length > 0 ? "" : json ? JSON.stringify(json) : SAMPLE_ANSWER);
  const stop = scripted.stop ?? (toolCalls.length > 0 ? "tool_use" : "end_turn");
  const usage = scripted.usage ?? {
    input: Math.ceil((request.system + request.text).length / 4),
    output: Math.ceil(text.length / 4),
  };
  const frames = (request.api === "anthropic" ? anthropicFrames : openaiFrames)({
    text,
    toolCalls,
    stop,
    usage,
    index,
  });

  response.writeHead(200, { "content-type": "text/event-stream" });
  for (const frame of breaks ? frames.slice(0, request.api === "anthropic" ? 6 : 2) : frames) {
    if (response.destroyed) return;
    await new Promise((resolve) => response.write(frame, resolve));
    if (delayMs) await sleep(delayMs);
  }
  if (breaks === "cut") response.destroy();
  else if (breaks !== "hang") response.end(breaks === "error" ? errorFrame(request.api) : "");
}

function refuse(response: ServerResponse, { status = 500, message = `Status ${status}`, retryAfter }: Scripted): void {
  const types: Record<number, string> = {
    401: "authentication_error",
    429: "rate_limit_error",
    529: "overloaded_error",
  };
  response.writeHead(status, {
    "content-type": "application/json",
    ...(retryAfter !== undefined && { "retry-after": retryAfter }),
  });
  response.end(JSON.stringify({ type: "error", error: { type: types[status] ?? "invalid_request_error", message } }));
}

function listModels(response: ServerResponse, models: string[]): void {
  const data = models.map((id) => ({
    id,
    display_name: id,
    lifecycle: "active",
    capabilities: null,
    max_input_tokens: 1e6,
  }));
  response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify({ data, has_more: false }));
}
