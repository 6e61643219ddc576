// These settings have machine scope, so VS Code itself ignores any that a workspace gives.
import { t } from "@vscode/l10n";
import * as vscode from "vscode";
import { PROVIDER_NAMES, type ProviderName } from "#runtime";

export type KeyedProvider = "anthropic" | "openai";

/** One choice: a model is only ever asked of the address that it was chosen at. */
export interface ChosenService {
  /** Absent until the person has chosen. */
  provider?: ProviderName;
  address?: string;
  model?: string;
}

function settings(): vscode.WorkspaceConfiguration {
  return vscode.workspace.getConfiguration("rolechain");
}

export function configuredService(): ChosenService {
  const provider = PROVIDER_NAMES.find((name) => name !== "temporal" && name === settings().get("provider"));
  const address = provider === "anthropic" || provider === "openai" ? addressOf(provider) : undefined;
  return { provider, address, model: (provider !== "paste" && settings().get<string>("model")) || undefined };
}

export function configuredTimeout(): number | undefined {
  return settings().get<number>("timeout");
}

export async function saveService({ provider, address, model }: ChosenService): Promise<void> {
  if (provider === "openai") await settings().update("openai.baseUrl", address, vscode.ConfigurationTarget.Global);
  await settings().update("model", model, vscode.ConfigurationTarget.Global);
  await settings().update("provider", provider, vscode.ConfigurationTarget.Global);
}

export function addressOf(provider: KeyedProvider): string {
  return tidyAddress(settings().get<string>(`${provider}.baseUrl`) ?? "") || vendorAddress(provider);
}

export function vendorAddress(provider: KeyedProvider): string {
  return settings().inspect<string>(`${provider}.baseUrl`)?.defaultValue ?? "";
}

/** The one spelling of an address, under which its key is stored. */
export function tidyAddress(address: string): string {
  return address.trim().replace(/\/+$/, "");
}

export function providerLabel(provider: ProviderName): string {
  return {
    anthropic: "Claude",
    openai: t("OpenAI-compatible service"),
    vscode: t("This editor's models"),
    paste: t("Any chat, by copy and paste"),
    temporal: "Temporal",
  }[provider];
}

export function serviceLabel({ provider, model }: ChosenService): string {
  return provider ? (model ?? providerLabel(provider)) : t("Choose a model");
}
