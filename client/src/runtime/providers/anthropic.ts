import Anthropic from "@anthropic-ai/sdk";
import type { Message, ModelInfo, ModelReply, ModelRequest, Provider, Stop } from "../engine/model.ts";
import { clientOptions, type Endpoint, serviceError } from "./http.ts";

/** Thinking counts against the limit, so it is generous. */
const MAX_TOKENS = 32_000;
const MAX_TOKENS_AT_TOP_EFFORT = 64_000;

const STOPS: Partial<Record<string, Stop>> = {
  end_turn: "end",
  tool_use: "tool-use",
  max_tokens: "cut-off",
  model_context_window_exceeded: "cut-off",
  refusal: "refused",
};

export function anthropicProvider(endpoint: Endpoint): Provider {
  const options = clientOptions(endpoint, "ANTHROPIC_CUSTOM_HEADERS");
  const client = new Anthropic({ ...options, authToken: null, openTelemetry: false });
  return {
    name: "anthropic",
    defaultModel: endpoint.defaultModel,

    async send(request, { signal, onText }) {
      try {
        const stream = client.messages.stream(toParams(request), { signal }).on("text", (delta) => onText(delta));
        return toReply(await stream.finalMessage(), request);
      } catch (error) {
        throw serviceError(error, endpoint, request.model);
      }
    },

    async listModels(signal) {
      const models: ModelInfo[] = [];
      try {
        for await (const model of client.models.list({ limit: 100 }, { signal })) {
          if (model.lifecycle === "retired" || model.capabilities?.structured_outputs.supported === false) continue;
          models.push({
            id: model.id,
            name: model.display_name ?? model.id,
            maxInputTokens: model.max_input_tokens ?? undefined,
          });
        }
      } catch (error) {
        throw serviceError(error, endpoint);
      }
      return models;
    },
  };
}

function toParams(request: ModelRequest): Anthropic.MessageStreamParams {
  const { model, system, messages, schema, tools, toolsClosed, effort, maxTokens } = request;
  const cached = { cache_control: { type: "ephemeral" as const } };
  const usualLimit = effort === "xhigh" || effort === "max" ? MAX_TOKENS_AT_TOP_EFFORT : MAX_TOKENS;
  return {
    model,
    max_tokens: Math.min(maxTokens ?? usualLimit, usualLimit),
    system: system.map((text, index) => ({ type: "text", text, ...(index === 0 && cached) })),
    messages: messages.map(toMessage),
    // Each tool turn sends the whole conversation again, so there it pays to cache that too.
    ...(tools && cached),
    tools: tools?.map(({ name, description, schema }) => ({
      name,
      description,
      input_schema: { ...schema, type: "object" },
    })),
    tool_choice: tools && toolsClosed ? { type: "none" } : undefined,
    // A plain format, not the SDK's helper: with that, a cut-off reply is a parse error that hides its stop reason.
    output_config: schema || effort ? { effort, format: schema && { type: "json_schema", schema } } : undefined,
  };
}

function toMessage(message: Message): Anthropic.MessageParam {
  if (message.from === "user") return { role: "user", content: message.text };
  if (message.from === "tools") {
    const content = message.results.map(({ id, text, isError }) => ({
      type: "tool_result" as const,
      tool_use_id: id,
      content: text,
      is_error: isError,
    }));
    return { role: "user", content };
  }
  // Thinking blocks must come back exactly as they were sent.
  if (message.native?.source === "anthropic")
    return { role: "assistant", content: message.native.value as Anthropic.ContentBlockParam[] };
  const calls = (message.toolCalls ?? []).map((call) => ({ type: "tool_use" as const, ...call }));
  return {
    role: "assistant",
    content: [...(message.text ? [{ type: "text" as const, text: message.text }] : []), ...calls],
  };
}

function toReply(
  { content, stop_reason, stop_details, usage }: Anthropic.Message,
  { schema }: ModelRequest,
): ModelReply {
  const texts = content.flatMap((block) => (block.type === "text" ? [block.text] : []));
  const toolCalls = content.flatMap((block) =>
    block.type === "tool_use" ? [{ id: block.id, name: block.name, input: block.input }] : [],
  );
  const stop = STOPS[stop_reason ?? ""] ?? "malformed";
  const cacheRead = usage.cache_read_input_tokens ?? 0;
  const cacheWrite = usage.cache_creation_input_tokens ?? 0;
  const hasThinking = content.some(({ type }) => type !== "text" && type !== "tool_use");
  return {
    text: schema ? (texts.at(-1) ?? "") : texts.join(""),
    stop,
    stopDetail:
      stop === "end" || stop === "tool-use" ? undefined : (stop_details?.category ?? stop_reason ?? undefined),
    toolCalls: stop === "tool-use" ? toolCalls : undefined,
    usage: { input: usage.input_tokens + cacheRead + cacheWrite, output: usage.output_tokens, cacheRead, cacheWrite },
    native: hasThinking ? { source: "anthropic", value: content } : undefined,
  };
}
