import { t } from "@vscode/l10n";
import * as vscode from "vscode";
import { connectProvider, type Provider, type ProviderName, playedByWorkers, type Relay, RunError } from "#runtime";
import { storedOrNewKey } from "./keys.ts";
import { addressOf, configuredService, configuredTimeout } from "./settings.ts";

/** Asks for a key if none is stored. The environment's keys and addresses are never read. */
export async function connect(context: vscode.ExtensionContext, name: ProviderName, relay?: Relay): Promise<Provider> {
  const configured = configuredService();
  const defaultModel = configured.provider === name ? configured.model : undefined;
  const timeout = configuredTimeout();
  if (name === "paste") return connectProvider({ name, relay });
  if (name === "vscode") return connectProvider({ name, api: vscode, defaultModel, timeout });

  if (name === "temporal") throw playedByWorkers();

  const baseUrl = addressOf(name);
  const apiKey = await storedOrNewKey(context, name, baseUrl);
  if (apiKey === undefined) {
    throw new RunError("missing-key", t("There is no API key for {0}. Enter one, or choose another model.", baseUrl));
  }
  return connectProvider({ name, baseUrl, apiKey: apiKey || undefined, defaultModel, timeout });
}
