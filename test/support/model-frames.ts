// Replies written out chunk by chunk, for the shapes that `model-streams.ts` never gives.
import type { ModelRequest, SendOptions } from "../../client/src/runtime/engine/model.ts";
import { connectProvider } from "../../client/src/runtime/providers/index.ts";
import { type Step, TEST_KEY } from "./model-server.ts";
import { modelServer } from "./runs.ts";

export const DONE = "[DONE]";
export const SCHEMA = {
  type: "object",
  properties: { city: { type: "string" } },
  required: ["city"],
  additionalProperties: false,
};
export const TOOLS = [{ name: "look_up", description: "Looks up.", schema: SCHEMA }];

export function chunk(delta: object, finish: string | null = null) {
  return { choices: [{ index: 0, delta, finish_reason: finish }] };
}

export function stream(...events: unknown[]) {
  return { raw: events.map((data) => `data: ${typeof data === "string" ? data : JSON.stringify(data)}\n\n`).join("") };
}

export function body(json: unknown, status?: number) {
  return { raw: JSON.stringify(json), status };
}

/** A provider in front of a server that gives these replies. `send` makes one attempt. */
export async function service(name: "anthropic" | "openai", ...steps: Step[]) {
  const model = await modelServer(["small"]);
  model.script(...steps);
  const baseUrl = name === "openai" ? `${model.url}/v1` : model.url;
  const provider = await connectProvider({ name, apiKey: TEST_KEY, baseUrl });
  const send = (request: Partial<ModelRequest> = {}, options: Partial<SendOptions> = {}) =>
    provider.send(
      { model: "small", system: ["Be brief."], messages: [{ from: "user", text: "Go." }], ...request },
      { signal: new AbortController().signal, onText() {}, ...options },
    );
  return { model, provider, send, bodies: () => model.requests.map((request) => request.body) };
}
