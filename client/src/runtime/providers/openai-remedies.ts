// The options of a chat completion that some service refuses, each with what to send instead.
import { t } from "@vscode/l10n";
import type OpenAI from "openai";
import { parseMarked } from "../engine/tools/arguments.ts";
import type { Remedy } from "./adapt.ts";
import type { Params } from "./openai-request.ts";
import { ECHOED } from "./openai-stream.ts";
import { dropSchema, effortRemedies, lowerLimit } from "./remedies.ts";

/** An option is renamed only if its name is at fault. A server that ignores the new name would lose it in silence. */
const UNKNOWN_NAME =
  /unsupported|not supported|unknown|unrecogni[sz]ed|unexpected|extra |not permitted|not allowed|instead/i;

/** The first that fits is tried first, and they are applied in this order. */
export const REMEDIES: Remedy<Params>[] = [
  {
    id: "no-stream-options",
    fits: (words) => /stream_options|include_usage/i.test(words),
    apply: (body) => (body.stream_options ? { ...body, stream_options: undefined } : body),
    outcome: () => t("Requests now go without `stream_options`, so tokens may be estimated."),
  },
  {
    id: "no-echo",
    fits: (words) => UNKNOWN_NAME.test(words) && /messages/.test(words) && ECHOED.some((key) => words.includes(key)),
    apply: withoutEcho,
    outcome: () => t("The model's reasoning is no longer sent back to it."),
  },
  lowerLimit(
    (body) => body[limitName(body)],
    (body, limit) => ({ ...body, [limitName(body)]: limit }),
  ),
  {
    id: "rename-limit",
    fits: (words, body) => UNKNOWN_NAME.test(words) && words.includes(limitName(body)),
    apply: withLimitRenamed,
    outcome: () => t("The token limit now goes under its other name."),
  },
  dropSchema((body) => (body.response_format ? { ...body, response_format: undefined } : body)),
  {
    id: "tools-without-effort",
    fits: (words) => /reasoning_effort/.test(words) && /\btools?\b/i.test(words),
    apply: (body) => (body.tools ? { ...body, reasoning_effort: "none" } : body),
    outcome: () => t("Requests with tools now go with reasoning turned off."),
  },
  ...effortRemedies<Params>(
    (body) => body.reasoning_effort,
    (body, effort) => ({ ...body, reasoning_effort: effort }),
  ),
  {
    id: "functions",
    fits: (words) =>
      /\btools\b/.test(words) &&
      /\bfunctions\b|(?:unknown|unrecogni[sz]ed) (?:field|param|request arg)|extra (?:input|field)/i.test(words),
    apply: asFunctions,
    outcome: () => t("Tools now go as `functions`."),
  },
  {
    id: "no-stream",
    fits: (words) => /\bstream(?:ing)?\b/i.test(words),
    apply: (body) => ({ ...body, stream: false, stream_options: undefined }),
    outcome: () => t("Replies now come whole, and not as they are written."),
  },
];

function limitName(body: Params): "max_tokens" | "max_completion_tokens" {
  return body.max_tokens ? "max_tokens" : "max_completion_tokens";
}

function withLimitRenamed(body: Params): Params {
  const { max_tokens, max_completion_tokens } = body;
  if (!max_tokens && !max_completion_tokens) return body;
  return { ...body, max_tokens: max_completion_tokens, max_completion_tokens: max_tokens };
}

function withoutEcho(body: Params): Params {
  const json = JSON.stringify(body.messages, (key, value) => (ECHOED.includes(key) ? undefined : value));
  return json === JSON.stringify(body.messages) ? body : { ...body, messages: JSON.parse(json) };
}

/** GigaChat keeps an older form: one call a message, its arguments as an object, and its result as JSON under its name. */
function asFunctions(body: Params): Params {
  if (!body.tools && !body.messages.some(({ role }) => role === "tool")) return body;
  const messages = body.messages.flatMap((message, position): object[] => {
    if (message.role === "tool") return [];
    if (message.role !== "assistant" || !message.tool_calls) return [message];
    const { tool_calls, ...rest } = message;
    return (tool_calls as OpenAI.ChatCompletionMessageFunctionToolCall[]).flatMap(({ function: call }, index) => [
      {
        ...rest,
        content: index === 0 ? rest.content : "",
        function_call: { ...call, arguments: parseMarked(call.arguments) },
      },
      {
        role: "function",
        name: call.name,
        content: JSON.stringify({ result: body.messages[position + index + 1]?.content }),
      },
    ]);
  });
  const functions = (body.tools as OpenAI.ChatCompletionFunctionTool[] | undefined)?.map((tool) => tool.function);
  return { ...body, tools: undefined, functions, messages: messages as Params["messages"] };
}
