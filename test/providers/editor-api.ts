// The editor's language model API as its types describe it, with scripted replies.
import type { LanguageModelApi } from "../../client/src/runtime/providers/vscode.ts";
import type { Scripted } from "../support/model-server.ts";

class TextPart {
  constructor(readonly value: string) {}
}

class ToolCallPart {
  constructor(
    readonly callId: string,
    readonly name: string,
    readonly input: object,
  ) {}
}

class ToolResultPart {
  constructor(
    readonly callId: string,
    readonly content: unknown[],
  ) {}
}

class TokenSource {
  cancel = () => {};
  readonly token = new Promise<void>((resolve) => {
    this.cancel = resolve;
  });
  dispose() {}
}

/** `fails` is the name of an error, which is how Copilot tells its limits apart. */
export function editorApi(steps: (Scripted & { fails?: string })[], ids = ["small"]) {
  const sent: unknown[] = [];
  async function* stream({ text = "", toolCalls = [], breaks }: Scripted, cancelled: unknown) {
    for (const word of text.split(/(?<= )/)) yield new TextPart(word);
    for (const { name, input } of toolCalls) yield new ToolCallPart("call", name, Object(input));
    if (breaks) await cancelled;
  }
  const sendRequest = async (messages: unknown[], options: object, token: unknown) => {
    sent.push({ messages, options });
    const step = steps.shift() ?? {};
    if (step.fails) throw Object.assign(new Error(step.message), { name: step.fails });
    if (step.status) throw Object.assign(new Error("No consent"), { code: "NoPermissions" });
    return { stream: stream(step, token) };
  };
  const countTokens = async (text: string) => Math.ceil(text.length / 4);
  const api: LanguageModelApi = {
    lm: {
      selectChatModels: async () =>
        ids.map((id) => ({ id, name: id, family: id, maxInputTokens: 8000, countTokens, sendRequest })),
    },
    LanguageModelChatMessage: {
      User: (content) => ({ role: "user", content }),
      Assistant: (content) => ({ role: "assistant", content }),
    },
    LanguageModelTextPart: TextPart,
    LanguageModelToolCallPart: ToolCallPart,
    LanguageModelToolResultPart: ToolResultPart,
    CancellationTokenSource: TokenSource,
  };
  return { api, sent };
}
