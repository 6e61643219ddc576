import type OpenAI from "openai";
import type { Message, ModelRequest } from "../engine/model.ts";
import type { Endpoint } from "./http.ts";
import type { Echo } from "./openai-reply.ts";

/** A limit above a model's own is an error, and nearly every model allows this one. */
const SAFE_LIMIT = 16_000;

export type Params = OpenAI.ChatCompletionCreateParams;

export function toParams(request: ModelRequest, { hasCustomAddress }: Endpoint): Params {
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
  const echo = message.native?.source === "openai" ? (message.native.value as Echo) : undefined;
  const calls = message.toolCalls?.map(({ id, name, input, json }, index) => ({
    ...echo?.calls[index],
    id,
    type: "function" as const,
    function: { name, arguments: json ?? JSON.stringify(input) },
  }));
  return [{ ...echo?.message, role: "assistant", content: message.text, tool_calls: calls }];
}
