// Any endpoint that speaks OpenAI's chat completions: OpenAI, Azure, OpenRouter, Ollama, llama.cpp.
import OpenAI from "openai";
import type { Provider } from "../engine/model.ts";
import { adaptingSender } from "./adapt.ts";
import { clientOptions, type Endpoint } from "./http.ts";
import { listed } from "./model-list.ts";
import { REMEDIES } from "./openai-remedies.ts";
import { toReply } from "./openai-reply.ts";
import { toParams } from "./openai-request.ts";
import { collect } from "./openai-stream.ts";

export function openaiProvider(endpoint: Endpoint): Provider {
  // An organisation id from the environment is sent only to OpenAI's own address.
  const ambient = endpoint.hasCustomAddress && { organization: null, project: null };
  const client = new OpenAI({ ...clientOptions(endpoint, "OPENAI_CUSTOM_HEADERS"), ...ambient, adminAPIKey: null });
  const sendAdapting = adaptingSender(endpoint, REMEDIES);
  // An Azure deployment has one model, and cannot list it.
  const deployment = /\/deployments\/([^/?]+)/.exec(endpoint.address)?.[1];

  return {
    name: "openai",
    defaultModel: endpoint.defaultModel ?? deployment,
    timeout: endpoint.timeout,

    send: (request, options) =>
      sendAdapting(toParams(request, endpoint), options, async (params) => {
        const response = await client.chat.completions.create(params, { signal: options.signal }).asResponse();
        return toReply(await collect(response, options), request, params.max_tokens ?? params.max_completion_tokens);
      }),

    async listModels(stop) {
      if (deployment) return [{ id: deployment, name: deployment }];
      const { data } = await listed(endpoint, stop, async (signal) => client.models.list({ signal }));
      return data.map(({ id }) => ({ id, name: id }));
    },
  };
}
