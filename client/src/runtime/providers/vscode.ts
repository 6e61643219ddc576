// The editor's own models. They have no system role, no schema, no stop reason and no usage.
import { t } from "@vscode/l10n";
import { estimateTokens } from "../engine/cost.ts";
import type { Message, ModelReply, ModelRequest, Provider, SendOptions, ToolCall } from "../engine/model.ts";
import { RunError } from "../engine/problem.ts";
import { transcript } from "../engine/prompt/chat.ts";
import { editorError } from "./vscode-error.ts";

/** What the editor adds to each message, and does not count in its text. */
const TOKENS_PER_MESSAGE = 4;

/** The part of the `vscode` module that is used. It is handed in, so that this file runs outside an editor too. */
export interface LanguageModelApi {
  lm: { selectChatModels(): PromiseLike<readonly ChatModel[]> };
  LanguageModelChatMessage: {
    User(content: string | unknown[]): unknown;
    Assistant(content: string | unknown[]): unknown;
  };
  LanguageModelTextPart: new (value: string) => { value: string };
  LanguageModelToolCallPart: new (
    id: string,
    name: string,
    input: object,
  ) => { callId: string; name: string; input: object };
  LanguageModelToolResultPart: new (id: string, content: unknown[]) => unknown;
  CancellationTokenSource: new () => { token: unknown; cancel(): void; dispose(): void };
}

interface ChatModel {
  id: string;
  name: string;
  family: string;
  maxInputTokens: number;
  countTokens(text: string, token?: unknown): PromiseLike<number>;
  sendRequest(messages: unknown[], options: object, token: unknown): PromiseLike<{ stream: AsyncIterable<unknown> }>;
}

export async function vscodeProvider(api: LanguageModelApi, timeout: number, defaultModel?: string): Promise<Provider> {
  const models = await api.lm.selectChatModels();
  if (models.length === 0) {
    throw new RunError(
      "unknown-model",
      t("The editor offers no language model. Sign in to an extension that provides one, or choose another provider."),
    );
  }
  return {
    name: "vscode",
    defaultModel: defaultModel ?? models[0]?.id,
    timeout,
    listModels: async () => models.map(({ id, name, maxInputTokens }) => ({ id, name, maxInputTokens })),

    async send(request, options) {
      const model =
        models.find(({ id }) => id === request.model) ?? models.find(({ family }) => family === request.model);
      if (!model)
        throw new RunError(
          "unknown-model",
          t('The editor has no model "{0}". Choose another, and resume.', request.model),
        );
      const cancellation = new api.CancellationTokenSource();
      const cancel = (): void => cancellation.cancel();
      options.signal.addEventListener("abort", cancel);
      try {
        await checkLength(model, request, cancellation.token);
        const messages = [
          api.LanguageModelChatMessage.User(request.system.join("\n\n")),
          ...request.messages.map((message) => toMessage(api, message)),
        ];
        const tools = request.tools?.map(({ name, description, schema }) => ({
          name,
          description,
          inputSchema: schema,
        }));
        const response = await model.sendRequest(messages, { tools }, cancellation.token);
        return await collect(api, response.stream, request, options);
      } catch (error) {
        throw editorError(error);
      } finally {
        options.signal.removeEventListener("abort", cancel);
        cancel();
        cancellation.dispose();
      }
    },
  };
}

/** Copilot drops the start of a request that is too long, and reports neither that nor a count. So it is counted first. */
async function checkLength(model: ChatModel, request: ModelRequest, token: unknown): Promise<void> {
  const { messages, tools = [] } = request;
  const calls = messages.flatMap((message) => (message.from === "model" && message.toolCalls) || []);
  const text = transcript(request) + JSON.stringify([...tools, ...calls]);
  const overhead = (messages.length + 1) * TOKENS_PER_MESSAGE;
  // A token is a byte at least, so a short request needs no count.
  if (!model.maxInputTokens || Buffer.byteLength(text) + overhead <= model.maxInputTokens) return;
  const tokens = (await model.countTokens(text, token)) + overhead;
  if (tokens <= model.maxInputTokens) return;
  const message = t(
    "The request has {0} tokens and {1} takes {2}, so the editor would cut the role's instructions from its start. Shorten the inputs, narrow `receives`, or choose a model with a longer context.",
    tokens,
    model.name,
    model.maxInputTokens,
  );
  throw new RunError("cut-prompt", message);
}

function toMessage(api: LanguageModelApi, message: Message): unknown {
  const { LanguageModelChatMessage: chat, LanguageModelTextPart: Text } = api;
  if (message.from === "user") return chat.User(message.text);
  if (message.from === "tools") {
    return chat.User(message.results.map(({ id, text }) => new api.LanguageModelToolResultPart(id, [new Text(text)])));
  }
  const calls = (message.toolCalls ?? []).map(
    ({ id, name, input }) => new api.LanguageModelToolCallPart(id, name, Object(input)),
  );
  return chat.Assistant([...(message.text ? [new Text(message.text)] : []), ...calls]);
}

async function collect(
  api: LanguageModelApi,
  stream: AsyncIterable<unknown>,
  { maxTokens = Infinity }: ModelRequest,
  { signal, onText, onBytes }: SendOptions,
): Promise<ModelReply> {
  let text = "";
  let tokens = 0;
  const toolCalls: ToolCall[] = [];
  for await (const part of stream) {
    onBytes?.();
    if (part instanceof api.LanguageModelToolCallPart) {
      if (hasRoundedNumber(part.input)) throw roundedArguments(part.name);
      toolCalls.push({ id: part.callId, name: part.name, input: part.input });
    }
    if (!(part instanceof api.LanguageModelTextPart)) continue;
    text += part.value;
    onText(part.value);
    // The API takes no token limit, so a reply that exceeds the budget is cancelled.
    tokens += estimateTokens(part.value);
    if (tokens > maxTokens && estimateTokens(text) > maxTokens) return { text, stop: "cut-off" };
  }
  // A cancelled stream just ends, and half a reply must not pass for a whole one.
  signal.throwIfAborted();
  return toolCalls.length > 0 ? { text, stop: "tool-use", toolCalls } : { text, stop: "end" };
}

/** The editor hands the arguments over already parsed, so the last digits of a long id are lost by then. */
function hasRoundedNumber(value: unknown): boolean {
  if (typeof value === "number") return Math.abs(value) > Number.MAX_SAFE_INTEGER;
  return typeof value === "object" && value !== null && Object.values(value).some(hasRoundedNumber);
}

function roundedArguments(tool: string): RunError {
  const message = t(
    "The editor rounds long numbers, and the arguments of {0} have one, so the call was not made. Resume with another provider.",
    tool,
  );
  return new RunError("tool", message);
}
