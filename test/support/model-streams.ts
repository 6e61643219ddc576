// A reply as each service streams it.
export interface Streamed {
  text: string;
  /** `json` is streamed as it stands, in the place of `input`. */
  toolCalls: { name: string; input?: unknown; json?: string }[];
  /** In Anthropic's words. */
  stop: string;
  usage: { input: number; output: number; cacheRead?: number; cacheWrite?: number };
  /** The request's place among all that the server has had. */
  index: number;
}

const FINISH_REASONS: Record<string, string> = {
  end_turn: "stop",
  tool_use: "tool_calls",
  max_tokens: "length",
  refusal: "content_filter",
};

export function anthropicFrames({ text, toolCalls, stop, usage, index: request }: Streamed): string[] {
  const blocks = [
    {
      start: { type: "thinking", thinking: "", signature: "" },
      deltas: [{ type: "signature_delta", signature: String(request) }],
    },
    ...(text
      ? [
          {
            start: { type: "text", text: "" },
            deltas: piecesOf(text).map((piece) => ({ type: "text_delta", text: piece })),
          },
        ]
      : []),
    ...toolCalls.map(({ name, input, json }, call) => ({
      start: { type: "tool_use", id: `toolu_${request}_${call}`, name, input: {} },
      deltas: piecesOf(json ?? JSON.stringify(input)).map((piece) => ({
        type: "input_json_delta",
        partial_json: piece,
      })),
    })),
  ];
  const counts = {
    input_tokens: usage.input,
    output_tokens: 0,
    cache_read_input_tokens: usage.cacheRead ?? null,
    cache_creation_input_tokens: usage.cacheWrite ?? null,
  };
  const details = stop === "refusal" ? { type: "refusal", category: "general_harms", explanation: null } : null;
  return [
    {
      type: "message_start",
      message: { id: `msg_${request}`, type: "message", role: "assistant", content: [], usage: counts },
    },
    ...blocks.flatMap(({ start, deltas }, index) => [
      { type: "content_block_start", index, content_block: start },
      ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
      { type: "content_block_stop", index },
    ]),
    {
      type: "message_delta",
      delta: { stop_reason: stop, stop_details: details },
      usage: { output_tokens: usage.output },
    },
    { type: "message_stop" },
  ].map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
}

export function openaiFrames({ text, toolCalls, stop, usage }: Streamed): string[] {
  const calls = toolCalls.flatMap(({ name, input, json }, index) => [
    // Local servers reuse their ids from one reply to the next.
    { index, id: `call_${index}`, type: "function", function: { name, arguments: "" } },
    ...piecesOf(json ?? JSON.stringify(input)).map((piece) => ({ index, function: { arguments: piece } })),
  ]);
  const deltas = [
    { role: "assistant" },
    ...piecesOf(text).map((content) => ({ content })),
    ...calls.map((call) => ({ tool_calls: [call] })),
  ];
  const chunks = [
    ...deltas.map((delta) => ({ choices: [{ index: 0, delta, finish_reason: null }] })),
    { choices: [{ index: 0, delta: {}, finish_reason: FINISH_REASONS[stop] ?? "error" }] },
    { choices: [], usage: { prompt_tokens: usage.input, completion_tokens: usage.output } },
  ];
  return [...chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`), "data: [DONE]\n\n"];
}

export function errorFrame(api: string): string {
  const error = { type: "error", error: { type: "overloaded_error", message: "Overloaded" } };
  return `${api === "anthropic" ? "event: error\n" : ""}data: ${JSON.stringify(error)}\n\n`;
}

function piecesOf(text: string): string[] {
  return text.match(/.{1,12}/gsu) ?? [];
}
