// A person carries the message to any chat and brings the reply back. In a run a gate does that, so the run can wait.
import { t } from "@vscode/l10n";
import type { Provider } from "../engine/model.ts";
import { RunError } from "../engine/problem.ts";
import { chatMessage } from "../engine/prompt/chat.ts";

export type Relay = (message: string, signal: AbortSignal) => Promise<string>;

export function pasteProvider(relay?: Relay): Provider {
  return {
    name: "paste",
    defaultModel: "chat",
    listModels: async () => [],

    async send(request, { signal, onText }) {
      if (!relay) throw new RunError("usage", t("There is nowhere to paste a reply here. Choose another provider."));
      const text = await relay(chatMessage(request), signal);
      signal.throwIfAborted();
      onText(text);
      return { text, stop: "end" };
    },
  };
}
