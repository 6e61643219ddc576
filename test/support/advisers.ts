// A model to consult on each provider, with scripted replies.
import { PROVIDER_NAMES, type ProviderName } from "../../client/src/runtime/engine/model.ts";
import { connectProvider } from "../../client/src/runtime/providers/index.ts";
import { pasteProvider } from "../../client/src/runtime/providers/paste.ts";
import { editorApi } from "../providers/editor-api.ts";
import { TEST_KEY } from "./model-server.ts";
import { asChatReply } from "./outlines.ts";
import { modelServer } from "./runs.ts";

export const PROVIDERS = PROVIDER_NAMES.filter((name) => name !== "temporal");
const { signal } = new AbortController();

/** A person who brings back these replies. `messages` is what they were given to carry. */
export function chat(...replies: string[]) {
  const messages: string[] = [];
  const provider = pasteProvider(async (message) => replies[messages.push(message) - 1] ?? "");
  return { provider, signal, messages };
}

/** Each reply is JSON, which a provider with no schemas wraps in prose. `sent` gives the text of each request. */
export async function adviserOn(name: ProviderName, ...replies: unknown[]) {
  if (name === "paste") {
    const adviser = chat(...replies.map(asChatReply));
    return { adviser, sent: () => adviser.messages };
  }
  if (name === "vscode") {
    const { api, sent } = editorApi(replies.map((reply) => ({ text: asChatReply(reply) })));
    const provider = await connectProvider({ name, api });
    return { adviser: { provider, signal }, sent: () => sent.map((request) => JSON.stringify(request)) };
  }
  const model = await modelServer(["small"]);
  model.script(...replies.map((json) => ({ json })));
  const baseUrl = name === "openai" ? `${model.url}/v1` : model.url;
  const provider = await connectProvider({ name, baseUrl, apiKey: TEST_KEY });
  return { adviser: { provider, signal }, sent: () => model.requests.map(({ text }) => text) };
}
