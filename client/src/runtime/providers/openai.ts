// Any endpoint that speaks OpenAI's chat completions: OpenAI, OpenRouter, Ollama, llama.cpp.
import OpenAI from "openai";
import type { Message, ModelReply, ModelRequest, Provider, SendOptions, Stop } from "../engine/model.ts";
import { parseJson } from "../engine/reply/json.ts";
import { clientOptions, type Endpoint, serviceError } from "./http.ts";

/** A limit above a model's own is an error, and nearly every model allows this one. */
const SAFE_LIMIT = 16_000;

const STOPS: Partial<Record<string, Stop>> = { length: "cut-off", content_filter: "refused", error: "malformed" };

interface Streamed {
  text: string;
  refusal: string;
  calls: Map<number, { id: string; name: string; json: string }>;
  finish?: string;
  usage?: OpenAI.CompletionUsage;
}

export function openaiProvider(endpoint: Endpoint): Provider {
  // An organisation id from the environment is sent only to OpenAI's own address.
  const ambient = endpoint.hasCustomAddress && { organization: null, project: null };
  const client = new OpenAI({ ...clientOptions(endpoint, "OPENAI_CUSTOM_HEADERS"), ...ambient, adminAPIKey: null });
  /** The models whose server has said that it cannot enforce a schema. The prompt describes it too, and ajv checks. */
  const unenforced = new Set<string>();

  async function open(request: ModelRequest, signal: AbortSignal): Promise<AsyncIterable<OpenAI.ChatCompletionChunk>> {
    const params = toParams(unenforced.has(request.model) ? { ...request, schema: undefined } : request, endpoint);
    try {
      return await client.chat.completions.create(params, { signal });
    } catch (error) {
      if (!params.response_format || !refusesSchema(error)) throw error;
      unenforced.add(request.model);
      return open(request, signal);
    }
  }

  return {
    name: "openai",
    defaultModel: endpoint.defaultModel,

    async send(request, options) {
      try {
        return toReply(await collect(await open(request, options.signal), options));
      } catch (error) {
        throw serviceError(error, endpoint, request.model);
      }
    },

    async listModels(signal) {
      try {
        return (await client.models.list({ signal })).data.map(({ id }) => ({ id, name: id }));
      } catch (error) {
        throw serviceError(error, endpoint);
      }
    },
  };
}

function refusesSchema(error: unknown): boolean {
  const isBadRequest = error instanceof OpenAI.BadRequestError || error instanceof OpenAI.UnprocessableEntityError;
  return isBadRequest && /response[_ ]format|json[_ ]schema/i.test(error.message);
}

function toParams(request: ModelRequest, { hasCustomAddress }: Endpoint): OpenAI.ChatCompletionCreateParamsStreaming {
  const { model, system, messages, schema, effort, maxTokens } = request;
  const tools = request.toolsClosed ? undefined : request.tools;
  const limit = maxTokens && Math.min(maxTokens, SAFE_LIMIT);
  return {
    model,
    stream: true,
    stream_options: { include_usage: true },
    messages: [{ role: "system", content: system.join("\n\n") }, ...messages.flatMap(toMessages)],
    tools: tools?.map(({ name, description, schema }) => ({
      type: "function",
      function: { name, description, parameters: schema },
    })),
    // Given both, a local server obeys the schema and never calls a tool.
    response_format:
      schema && !tools ? { type: "json_schema", json_schema: { name: "reply", strict: true, schema } } : undefined,
    reasoning_effort: effort === "max" ? "xhigh" : effort,
    // OpenAI's newer models refuse `max_tokens`, while some other servers accept only that name.
    ...(hasCustomAddress ? { max_tokens: limit } : { max_completion_tokens: limit }),
  };
}

function toMessages(message: Message): OpenAI.ChatCompletionMessageParam[] {
  if (message.from === "user") return [{ role: "user", content: message.text }];
  if (message.from === "tools")
    return message.results.map(({ id, text }) => ({ role: "tool", tool_call_id: id, content: text }));
  const calls = message.toolCalls?.map(({ id, name, input }) => ({
    id,
    type: "function" as const,
    function: { name, arguments: JSON.stringify(input) },
  }));
  return [{ role: "assistant", content: message.text, tool_calls: calls }];
}

async function collect(stream: AsyncIterable<OpenAI.ChatCompletionChunk>, { onText }: SendOptions): Promise<Streamed> {
  const streamed: Streamed = { text: "", refusal: "", calls: new Map() };
  for await (const { choices, usage } of stream) {
    const { delta, finish_reason } = choices?.[0] ?? {};
    streamed.usage = usage ?? streamed.usage;
    streamed.finish = finish_reason ?? streamed.finish;
    streamed.refusal += delta?.refusal ?? "";
    streamed.text += delta?.content ?? "";
    if (delta?.content) onText(delta.content);
    for (const { index, id, function: part } of delta?.tool_calls ?? []) {
      const call = streamed.calls.get(index) ?? { id: `call_${index}`, name: "", json: "" };
      streamed.calls.set(index, {
        id: id || call.id,
        name: part?.name || call.name,
        json: call.json + (part?.arguments ?? ""),
      });
    }
  }
  // The SDK's loop ends without a word when the stream is closed early or aborted.
  if (!streamed.finish) throw new Error("the stream ended before the reply did");
  return streamed;
}

function toReply({ text, refusal, calls, finish = "", usage }: Streamed): ModelReply {
  const toolCalls = [...calls.values()].map(({ id, name, json }) => ({ id, name, input: parseJson(json || "{}") }));
  const ofCalls = toolCalls.some(({ input }) => input === undefined) ? "malformed" : "tool-use";
  const stop = refusal ? "refused" : (STOPS[finish] ?? (toolCalls.length > 0 ? ofCalls : "end"));
  return {
    text,
    stop,
    stopDetail: stop === "end" || stop === "tool-use" ? undefined : refusal || finish,
    toolCalls: stop === "tool-use" ? toolCalls : undefined,
    usage: usage && {
      input: usage.prompt_tokens,
      output: usage.completion_tokens,
      cacheRead: usage.prompt_tokens_details?.cached_tokens,
    },
  };
}
