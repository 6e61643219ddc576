// What the engine says to a model and hears back, in terms that no one service owns. Run files store both.
import type { Effort } from "#compiler";

/** A run of `temporal` is played by workers, each of which chooses its own service. */
export const PROVIDER_NAMES = ["anthropic", "openai", "vscode", "paste", "temporal"] as const;
export type ProviderName = (typeof PROVIDER_NAMES)[number];

export type JsonSchema = Record<string, unknown>;

export interface ToolOffer {
  /** A name that every service accepts. */
  name: string;
  description: string;
  schema: JsonSchema;
}

export interface ToolCall {
  id: string;
  name: string;
  /** A number that would lose digits is a string here. */
  input: unknown;
  /** The arguments as the model wrote them, where `input` would spell a number otherwise. The tool gets these. */
  json?: string;
}

export interface ToolResult {
  id: string;
  text: string;
  isError: boolean;
}

/** What a service needs back, untouched, to go on with a conversation: thinking blocks, a task's id. */
export interface NativeState {
  source: string;
  value: unknown;
}

export type Message =
  | { from: "user"; text: string }
  | { from: "model"; text: string; toolCalls?: ToolCall[]; native?: NativeState }
  | { from: "tools"; results: ToolResult[] };

export interface ModelRequest {
  model: string;
  /** The author's text and ours, never data. Every role of a run has the same first part, so it can be cached. */
  system: string[];
  messages: Message[];
  /** The shape of the reply. The text of the request describes it too, for services that cannot enforce it. */
  schema?: JsonSchema;
  tools?: ToolOffer[];
  /** The tools stay listed, as a conversation may only grow, but may no longer be called. */
  toolsClosed?: boolean;
  effort?: Effort;
  /** Absent when the service's own limit will do. */
  maxTokens?: number;
}

export interface Usage {
  /** All input, cached or not. */
  input: number;
  output: number;
  cacheRead?: number;
  cacheWrite?: number;
  /** The service gave no count, so this is a guess from the length of the text. */
  estimated?: boolean;
}

/**
 * `malformed`: the service failed to keep to the schema, or ended in a way that we do not know. `question`: a remote agent
 * needs an answer. `runaway`: we stopped a reply that would not end.
 */
export type Stop = "end" | "tool-use" | "question" | "cut-off" | "runaway" | "refused" | "malformed";

export interface ModelReply {
  text: string;
  /** The reasoning that the service sent apart from `text`. */
  reasoning?: string;
  stop: Stop;
  /** The service's own word for why it stopped, where that adds something. */
  stopDetail?: string;
  toolCalls?: ToolCall[];
  usage?: Usage;
  native?: NativeState;
}

/** A change to the requests for one model, made because its service refused an option. */
export interface Adaptation {
  model: string;
  /** The provider's own name for the change. */
  id: string;
  /** The number that goes with it, such as a lower limit. */
  value?: number;
  /** Tells a person what was refused, and what is sent instead. */
  message: string;
}

export interface SendOptions {
  signal: AbortSignal;
  onText(delta: string): void;
  onReasoning?(delta: string): void;
  /** Some of the reply has come, if only a ping. */
  onBytes?(): void;
  /** What the run already knows that its service refuses. */
  adaptations?: Adaptation[];
  /** Hears each change that this request needed, whether new or known. */
  onAdapt?(adaptation: Adaptation): void;
}

export interface Model {
  /** The seconds that a request may go without a byte of its reply. Absent where nothing is timed, as for a person. */
  timeout?: number;
  /** Makes one attempt. Throws a `RunError`, or anything at all once the signal is aborted. */
  send(request: ModelRequest, options: SendOptions): Promise<ModelReply>;
}

/** Stands before each attempt at a request, and may delay, limit or refuse it. By it many runs share one limit. */
export type Throttle = (model: Model) => Model;

export interface ModelInfo {
  id: string;
  name: string;
  maxInputTokens?: number;
}

export interface Provider extends Model {
  name: ProviderName;
  /** Used when neither the person nor the prompt names a model. */
  defaultModel?: string;
  listModels(signal?: AbortSignal): Promise<ModelInfo[]>;
}
