// A service or a tool can say a key or an address back. A recording and Temporal's history, which others read, must hold neither.
import type { Model } from "./engine/model.ts";
import type { Toolbox } from "./engine/session.ts";

/** A key such as "ollama" or "1234" is a stand-in, which a reply may well hold for its own reasons. */
const STAND_IN = /^(?:.{0,7}|[a-z]{0,11})$/is;

export function withoutSecrets<Value>(value: Value, secrets: string[]): Value {
  const real = secrets.filter((secret) => !STAND_IN.test(secret));
  const json = JSON.stringify(value);
  const hidden = real.reduce((text, secret) => text.replaceAll(JSON.stringify(secret).slice(1, -1), "[hidden]"), json);
  return hidden === json ? value : JSON.parse(hidden);
}

export function redactedModel(model: Model, secrets: string[]): Model {
  return { ...model, send: async (request, options) => withoutSecrets(await model.send(request, options), secrets) };
}

export function redactedToolbox(toolbox: Toolbox, secrets: string[]): Toolbox {
  return { ...toolbox, call: async (...call) => withoutSecrets(await toolbox.call(...call), secrets) };
}
