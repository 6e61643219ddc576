import Anthropic from "@anthropic-ai/sdk";
import type { Message, ModelInfo, ModelRequest, Provider } from "../engine/model.ts";
import { markedArguments } from "../engine/tools/arguments.ts";
import { adaptingSender, type Remedy } from "./adapt.ts";
import { collect, toReply } from "./anthropic-reply.ts";
import { clientOptions, type Endpoint } from "./http.ts";
import { listed } from "./model-list.ts";
import { dropSchema, effortRemedies, lowerLimit } from "./remedies.ts";

/** Thinking counts against the limit, so it is generous. */
const MAX_TOKENS = 32_000;
const MAX_TOKENS_AT_TOP_EFFORT = 64_000;

type Params = Anthropic.MessageCreateParamsStreaming;

const REMEDIES: Remedy<Params>[] = [
  lowerLimit(
    (body) => body.max_tokens,
    (body, limit) => ({ ...body, max_tokens: limit }),
  ),
  dropSchema((body) => (body.output_config?.format ? withOutput(body, { format: undefined }) : body)),
  ...effortRemedies<Params>(
    (body) => body.output_config?.effort,
    (body, effort) => withOutput(body, { effort }),
  ),
];

export function anthropicProvider(endpoint: Endpoint): Provider {
  const options = clientOptions(endpoint, "ANTHROPIC_CUSTOM_HEADERS");
  const client = new Anthropic({ ...options, authToken: null, openTelemetry: false });
  const sendAdapting = adaptingSender(endpoint, REMEDIES);
  return {
    name: "anthropic",
    defaultModel: endpoint.defaultModel,
    timeout: endpoint.timeout,

    send: (request, options) =>
      sendAdapting(toParams(request), options, async (params) => {
        const response = await client.messages.create(params, { signal: options.signal }).asResponse();
        return toReply(await collect(response, options), Boolean(params.output_config?.format));
      }),

    listModels: (stop) =>
      listed(endpoint, stop, async (signal) => {
        const models: ModelInfo[] = [];
        for await (const model of client.models.list({ limit: 100 }, { signal })) {
          if (model.lifecycle === "retired" || model.capabilities?.structured_outputs.supported === false) continue;
          models.push({
            id: model.id,
            name: model.display_name ?? model.id,
            maxInputTokens: model.max_input_tokens ?? undefined,
          });
        }
        return models;
      }),
  };
}

function toParams(request: ModelRequest): Params {
  const { model, system, messages, schema, tools, toolsClosed, effort, maxTokens } = request;
  const cached = { cache_control: { type: "ephemeral" as const } };
  const usualLimit = effort === "xhigh" || effort === "max" ? MAX_TOKENS_AT_TOP_EFFORT : MAX_TOKENS;
  return {
    model,
    stream: true,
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
  const calls = (message.toolCalls ?? []).map((call) => ({
    type: "tool_use" as const,
    id: call.id,
    name: call.name,
    input: markedArguments(call),
  }));
  if (message.native?.source !== "anthropic") {
    return {
      role: "assistant",
      content: [...(message.text ? [{ type: "text" as const, text: message.text }] : []), ...calls],
    };
  }
  // Thinking blocks must come back exactly as they were sent, and in their places among the calls.
  const blocks = message.native.value as Anthropic.ContentBlockParam[];
  return {
    role: "assistant",
    content: blocks.map((block) => (block.type === "tool_use" ? { ...block, ...calls.shift() } : block)),
  };
}

function withOutput(body: Params, change: Anthropic.OutputConfig): Params {
  const config = { ...body.output_config, ...change };
  return { ...body, output_config: config.effort || config.format ? config : undefined };
}
