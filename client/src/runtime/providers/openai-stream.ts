// Puts a chat completion together from its chunks, in each of the shapes that compatible servers give them.
import type { SendOptions } from "../engine/model.ts";
import { isObject, parseJson } from "../engine/reply/json.ts";
import { argumentsText, cutShort, readBody } from "./reply-body.ts";
import { ServiceFailure } from "./service-failure.ts";

/** What a service adds to a message or a call, and needs back in a tool turn: reasoning, signatures, its own state. */
export const ECHOED = [
  "reasoning_content",
  "reasoning",
  "reasoning_details",
  "extra_content",
  "thought_signature",
  "provider_specific_fields",
  "functions_state_id",
];

export type Extras = Record<string, unknown>;

export interface Counts {
  prompt_tokens?: number;
  completion_tokens?: number;
  prompt_tokens_details?: { cached_tokens?: number } | null;
  prompt_cache_hit_tokens?: number;
  cache_read_input_tokens?: number;
  precached_prompt_tokens?: number;
}

export interface Completion {
  text: string;
  reasoning: string;
  refusal: string;
  calls: { index?: number; id?: string; name: string; json: string; extras: Extras }[];
  extras: Extras;
  finish?: string;
  usage?: Counts;
}

interface Chunk {
  choices?: { delta?: Delta; message?: Delta; finish_reason?: string; error?: unknown }[];
  usage?: Counts;
}

interface Delta extends Extras {
  tool_calls?: CallDelta[];
  function_call?: CallDelta["function"];
}

interface CallDelta extends Extras {
  index?: number;
  id?: string;
  function?: { name?: string; arguments?: unknown };
}

export async function collect(response: Response, options: SendOptions): Promise<Completion> {
  const completion: Completion = { text: "", reasoning: "", refusal: "", calls: [], extras: {} };
  let endsWithCounts = false;
  const ending = await readBody<Chunk>(response, options, ({ choices, usage }) => {
    const [choice] = choices ?? [];
    if (choice?.error) throw new ServiceFailure(choice.error);
    completion.usage = usage ?? completion.usage;
    completion.finish = choice?.finish_reason || completion.finish;
    endsWithCounts = !choice && Boolean(usage?.completion_tokens);
    addDelta(completion, choice?.delta ?? choice?.message ?? {}, options);
  });
  // Some servers give no finish. The end of the stream then has to show that nothing is missing.
  if (!completion.finish && ending === "closed" && !endsWithCounts) throw cutShort();
  return completion;
}

function addDelta(completion: Completion, delta: Delta, { onText, onReasoning }: SendOptions): void {
  const addReasoning = (content: unknown): void => {
    completion.reasoning += textIn(content);
    onReasoning?.(textIn(content));
  };
  addReasoning(delta.reasoning_content || delta.reasoning);
  completion.refusal += textIn(delta.refusal);
  for (const part of [delta.content].flat()) {
    if (isObject(part) && part.type === "refusal") completion.refusal += textIn(part.refusal);
    else if (isObject(part) && /think|reason/.test(String(part.type)))
      addReasoning(part.thinking ?? part.reasoning ?? part.text);
    else if (textIn(part)) {
      completion.text += textIn(part);
      onText(textIn(part));
    }
  }
  addExtras(completion.extras, delta);
  const calls = delta.tool_calls?.length
    ? delta.tool_calls
    : delta.function_call
      ? [{ function: delta.function_call }]
      : [];
  for (const call of calls) addCall(completion, call);
}

function textIn(content: unknown): string {
  if (Array.isArray(content)) return content.map(textIn).join("");
  if (isObject(content)) return textIn(content.text);
  return typeof content === "string" ? content : "";
}

/** Some servers number no call, and some give every call the same number. A new call is then known by its name. */
function addCall({ calls }: Completion, delta: CallDelta): void {
  const { index, id } = delta;
  const name = delta.function?.name ?? "";
  const json = argumentsText(delta.function?.arguments);
  const isNumbered = typeof index === "number";
  let call = isNumbered
    ? calls.findLast((other) => other.index === index)
    : (calls.findLast((other) => id && other.id === id) ?? calls.at(-1));
  const isAnother =
    call?.name &&
    name &&
    (name !== call.name || (id && id !== call.id) || (json && parseJson(call.json) !== undefined));
  if (!call || isAnother) {
    call = { index, name: "", json: "", extras: {} };
    calls.push(call);
  }
  call.id ||= id;
  call.name ||= name;
  call.json += json;
  addExtras(call.extras, delta);
}

/** Reasoning comes in pieces, like any text. The rest comes whole. */
function addExtras(extras: Extras, delta: Extras): void {
  for (const key of ECHOED) {
    const [earlier, value] = [extras[key], delta[key]];
    if (value === undefined || value === null) continue;
    if (Array.isArray(earlier)) earlier.push(...[value].flat());
    else extras[key] = typeof earlier === "string" && key.startsWith("reasoning") ? earlier + value : value;
  }
}
