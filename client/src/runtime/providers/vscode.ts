// The editor's own models. They have no system role, no schema, no stop reason and no usage.
import { t } from "@vscode/l10n";
import { estimateTokens } from "../engine/cost.ts";
import type { Message, ModelReply, ModelRequest, Provider, SendOptions, ToolCall } from "../engine/model.ts";
import { messageOf, RunError } from "../engine/problem.ts";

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
  sendRequest(messages: unknown[], options: object, token: unknown): PromiseLike<{ stream: AsyncIterable<unknown> }>;
}

export async function vscodeProvider(api: LanguageModelApi, defaultModel?: string): Promise<Provider> {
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
  { signal, onText }: SendOptions,
): Promise<ModelReply> {
  let text = "";
  let tokens = 0;
  const toolCalls: ToolCall[] = [];
  for await (const part of stream) {
    if (part instanceof api.LanguageModelToolCallPart)
      toolCalls.push({ id: part.callId, name: part.name, input: part.input });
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

function editorError(error: unknown): RunError {
  const detail = messageOf(error);
  switch ((error as { code?: string } | undefined)?.code) {
    case "NoPermissions":
      return new RunError(
        "bad-key",
        t("The editor has not let Rolechain use its models ({0}). Resume, and allow it when asked.", detail),
      );
    case "Blocked":
      return new RunError(
        "rate-limit",
        t("The editor blocked the request ({0}). Wait until its quota allows, and resume.", detail),
      );
    default:
      return new RunError(
        "connection",
        t("The editor's model failed ({0}). Resume to try again, or choose another model.", detail),
      );
  }
}
