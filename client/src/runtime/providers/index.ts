// Each provider is a bundle of its own, loaded on first use. An address or a key comes only from the caller.
import { t } from "@vscode/l10n";
import type { Provider } from "../engine/model.ts";
import { RunError } from "../engine/problem.ts";
import { checkedTimeout } from "../engine/silence.ts";
import type { Endpoint } from "./http.ts";
import { pasteProvider, type Relay } from "./paste.ts";
import type { LanguageModelApi } from "./vscode.ts";

const DEFAULT_ADDRESS = { anthropic: "https://api.anthropic.com", openai: "https://api.openai.com/v1" };
export const DEFAULT_MODEL = "claude-sonnet-5-6";

interface ModelOptions {
  defaultModel?: string;
  /** The seconds that a request may go without a byte of its reply. */
  timeout?: number;
}

type HttpOptions = ModelOptions & { name: "anthropic" | "openai"; apiKey?: string; baseUrl?: string };

export type ProviderOptions =
  HttpOptions | (ModelOptions & { name: "vscode"; api: LanguageModelApi }) | { name: "paste"; relay?: Relay };

export async function connectProvider(options: ProviderOptions): Promise<Provider> {
  switch (options.name) {
    case "anthropic": {
      const endpoint = endpointOf({ ...options, defaultModel: options.defaultModel || DEFAULT_MODEL });
      return (await import("./anthropic.ts")).anthropicProvider(endpoint);
    }
    case "openai": {
      const endpoint = endpointOf(options);
      return (await import("./openai.ts")).openaiProvider(endpoint);
    }
    case "vscode": {
      const timeout = checkedTimeout(options.timeout);
      return (await import("./vscode.ts")).vscodeProvider(options.api, timeout, options.defaultModel || undefined);
    }
    case "paste":
      return pasteProvider(options.relay);
  }
}

/** Where requests go: to `baseUrl`, or with none to the vendor's own service. */
export function serviceAddress(name: HttpOptions["name"], baseUrl?: string): string {
  const address = (baseUrl?.trim() || DEFAULT_ADDRESS[name]).replace(/\/+$/, "");
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) {
    throw new RunError("usage", t('"{0}" is not an address. Give one that begins with http:// or https://.', address));
  }
  const { username, password } = new URL(address);
  if (username || password) {
    throw new RunError(
      "usage",
      t("The address holds a name or a password. Take it out, and give the key as the API key."),
    );
  }
  return address;
}

function endpointOf({ name, apiKey, baseUrl, defaultModel, timeout }: HttpOptions): Endpoint {
  const address = serviceAddress(name, baseUrl);
  const hasCustomAddress = address !== DEFAULT_ADDRESS[name];
  const key = apiKey?.trim() ?? "";
  // A server on one's own machine usually needs no key.
  if (!key && (name === "anthropic" || !hasCustomAddress)) {
    throw new RunError(
      "missing-key",
      t("No API key is set for {0}. Set one, or use the provider `paste`, which needs none.", name),
    );
  }
  if (/[^!-~]/.test(key)) {
    throw new RunError("bad-key", t("The API key has a space or a character that no key has. Copy it again."));
  }
  return { address, key, hasCustomAddress, defaultModel: defaultModel || undefined, timeout: checkedTimeout(timeout) };
}
