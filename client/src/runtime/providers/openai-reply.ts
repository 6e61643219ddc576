// What a whole chat completion means to the engine.
import type { ModelReply, ModelRequest, Stop, Usage } from "../engine/model.ts";
import { isObject, parseJson } from "../engine/reply/json.ts";
import { readArguments } from "../engine/tools/arguments.ts";
import type { Completion, Counts, Extras } from "./openai-stream.ts";

/** Any other finish is `malformed`, since a word that we do not know is no proof of a whole reply. */
const FINISHES: [Stop, RegExp][] = [
  ["end", /^(?:stop|stop_sequence|end_turn|eos|eos_token|complete)$/i],
  ["tool-use", /^(?:tool_calls?|tool_use|function_call)$/i],
  ["cut-off", /^(?:length|model_length|max_tokens|max_output_tokens)$/i],
  ["refused", /^(?:content_filter|refusal|blacklist|blocklist|safety|recitation|prohibited_content|sensitive)\b/i],
];

/** What goes back with a message, and with each of its calls. */
export interface Echo {
  message: Extras;
  calls: Extras[];
}

export function toReply(completion: Completion, request: ModelRequest, limit?: number | null): ModelReply {
  const { refusal, calls, finish, extras } = completion;
  const toolCalls = calls.map(({ id, name, json }, index) => ({
    id: id || `call_${index}`,
    name,
    ...readArguments(json.trim() || "{}"),
  }));
  const usage = usageOf(completion.usage);
  const isAtLimit = limit && usage && usage.output >= limit;
  const stated = finish
    ? (FINISHES.find(([, words]) => words.test(finish))?.[0] ?? "malformed")
    : isAtLimit
      ? "cut-off"
      : "end";
  const areCallsWhole = calls.length > 0 && toolCalls.every(({ name, input }) => name && input !== undefined);
  const asksForTools = stated === "tool-use" || (stated === "end" && calls.length > 0);
  const stop = refusal ? "refused" : asksForTools ? (areCallsWhole ? "tool-use" : "malformed") : stated;
  const echo: Echo = { message: extras, calls: calls.map((call) => call.extras) };
  const needsEcho = request.tools && [extras, ...echo.calls].some((it) => Object.keys(it).length > 0);
  return {
    ...(stop === "end" && isAnswerInReasoning(completion, request)
      ? { text: completion.reasoning }
      : { text: completion.text, reasoning: completion.reasoning.trim() || undefined }),
    stop,
    stopDetail: stop === "end" || stop === "tool-use" ? undefined : refusal || finish,
    toolCalls: stop === "tool-use" ? toolCalls : undefined,
    usage,
    native: needsEcho ? { source: "openai", value: echo } : undefined,
  };
}

/** A server may hold the reasoning to the schema in place of the answer. Reasoning with a word beside the JSON stays reasoning. */
function isAnswerInReasoning({ text, reasoning }: Completion, { schema }: ModelRequest): boolean {
  if (schema === undefined || text.trim()) return false;
  return isObject(parseJson(reasoning.trim().replace(/^```\w*\n|```$/g, "")));
}

/** A count of zero means that the server does not count. */
function usageOf(counts: Counts = {}): Usage | undefined {
  const { prompt_tokens, completion_tokens, precached_prompt_tokens: apart } = counts;
  const prompt = prompt_tokens ?? 0;
  const cacheRead =
    apart ??
    counts.prompt_tokens_details?.cached_tokens ??
    counts.prompt_cache_hit_tokens ??
    counts.cache_read_input_tokens ??
    undefined;
  // The protocol counts cached tokens within the prompt's, and some services beside them.
  const input = cacheRead && (apart || cacheRead > prompt) ? prompt + cacheRead : prompt;
  return input > 0 ? { input, output: completion_tokens ?? 0, cacheRead } : undefined;
}
