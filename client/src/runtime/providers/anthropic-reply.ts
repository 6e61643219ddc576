// Puts a message together from its events, and says what it means to the engine.
import type Anthropic from "@anthropic-ai/sdk";
import type { ModelReply, SendOptions, Stop } from "../engine/model.ts";
import { readArguments } from "../engine/tools/arguments.ts";
import { argumentsText, cutShort, readBody } from "./reply-body.ts";

const STOPS = new Map<unknown, Stop>([
  ["end_turn", "end"],
  ["tool_use", "tool-use"],
  ["max_tokens", "cut-off"],
  ["model_context_window_exceeded", "cut-off"],
  ["refusal", "refused"],
]);

export interface Collected extends Partial<Pick<Anthropic.Message, "stop_reason" | "stop_details">> {
  content: Anthropic.ContentBlock[];
  /** The arguments of each call as they were streamed, by the index of its block. */
  json: string[];
  usage: Partial<Anthropic.Usage>;
}

export async function collect(response: Response, options: SendOptions): Promise<Collected> {
  const message: Collected = { content: [], json: [], usage: {} };
  const ending = await readBody<Anthropic.RawMessageStreamEvent | Anthropic.Message>(response, options, (event) => {
    if ("content" in event) {
      Object.assign(message, event);
      options.onText(textsOf(message).join(""));
    } else if (event.type === "message_start") message.usage = event.message.usage ?? {};
    else if (event.type === "content_block_start") message.content[event.index] = event.content_block;
    else if (event.type === "content_block_delta") addDelta(message, event, options);
    else if (event.type === "message_delta") {
      Object.assign(message, event.delta);
      // A count that this event does not update is null or zero in it.
      Object.assign(message.usage, Object.fromEntries(Object.entries(event.usage ?? {}).filter(([, count]) => count)));
    }
  });
  if (ending === "closed" && !message.stop_reason) throw cutShort();
  return message;
}

export function toReply(message: Collected, hasSchema: boolean): ModelReply {
  const { stop_reason, stop_details, usage } = message;
  const toolCalls = message.content.flatMap((block, index) =>
    block.type === "tool_use"
      ? [
          {
            id: block.id,
            name: block.name,
            ...readArguments(message.json[index] || argumentsText(block.input) || "{}"),
          },
        ]
      : [],
  );
  const stated = STOPS.get(stop_reason ?? "end_turn") ?? "malformed";
  const asksForTools = stated === "tool-use" || (stated === "end" && toolCalls.length > 0);
  const areCallsWhole = toolCalls.length > 0 && toolCalls.every(({ input }) => input !== undefined);
  const stop = asksForTools ? (areCallsWhole ? "tool-use" : "malformed") : stated;
  const blocks = message.content.filter(Boolean);
  const thoughts = blocks.flatMap((block) => (block.type === "thinking" && block.thinking ? [block.thinking] : []));
  const texts = textsOf(message);
  // The schema holds the last text alone, and any before it is the model's way there.
  if (hasSchema) thoughts.push(...texts.splice(0, texts.length - 1).filter(Boolean));
  const hasThinking = blocks.some(({ type }) => type !== "text" && type !== "tool_use");
  const cacheRead = usage?.cache_read_input_tokens ?? 0;
  const cacheWrite = usage?.cache_creation_input_tokens ?? 0;
  const input = (usage?.input_tokens ?? 0) + cacheRead + cacheWrite;
  return {
    text: texts.join(""),
    reasoning: thoughts.join("\n\n") || undefined,
    stop,
    stopDetail:
      stop === "end" || stop === "tool-use" ? undefined : (stop_details?.category ?? stop_reason ?? undefined),
    toolCalls: stop === "tool-use" ? toolCalls : undefined,
    usage: input > 0 ? { input, output: usage.output_tokens ?? 0, cacheRead, cacheWrite } : undefined,
    // A call's arguments are kept in `toolCalls` alone, which has their exact numbers.
    native: hasThinking
      ? {
          source: "anthropic",
          value: blocks.map((block) => (block.type === "tool_use" ? { ...block, input: {} } : block)),
        }
      : undefined,
  };
}

function addDelta(
  message: Collected,
  { index, delta }: Anthropic.RawContentBlockDeltaEvent,
  { onText }: SendOptions,
): void {
  const block = message.content[index];
  if (delta.type === "input_json_delta") message.json[index] = (message.json[index] ?? "") + delta.partial_json;
  else if (delta.type === "text_delta" && block?.type === "text") {
    block.text = (block.text ?? "") + delta.text;
    onText(delta.text);
  } else if (delta.type === "thinking_delta" && block?.type === "thinking")
    block.thinking = (block.thinking ?? "") + delta.thinking;
  else if (delta.type === "signature_delta" && block?.type === "thinking") block.signature = delta.signature;
}

function textsOf({ content }: Collected): string[] {
  return content.flatMap((block) => (block.type === "text" ? [block.text] : []));
}
