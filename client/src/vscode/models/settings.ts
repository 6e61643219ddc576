// These settings have machine scope, so VS Code itself ignores any that a workspace gives.
import { t } from "@vscode/l10n";
import * as vscode from "vscode";
import { PROVIDER_NAMES, type ProviderName } from "#runtime";

export type KeyedProvider = "anthropic" | "openai";

export interface Service {
  /** Absent until the person has chosen. */
  provider?: ProviderName;
  model?: string;
}

function settings(): vscode.WorkspaceConfiguration {
  return vscode.workspace.getConfiguration("rolechain");
}

export function configuredService(): Service {
  const provider = PROVIDER_NAMES.find((name) => name === settings().get("provider"));
  return { provider, model: (provider !== "paste" && settings().get<string>("model")) || undefined };
}

export function configuredTimeout(): number | undefined {
  return settings().get<number>("timeout");
}

export async function saveService({ provider, model }: Service): Promise<void> {
  await settings().update("model", model, vscode.ConfigurationTarget.Global);
  await settings().update("provider", provider, vscode.ConfigurationTarget.Global);
}

export function addressOf(provider: KeyedProvider): string {
  const key = `${provider}.baseUrl`;
  const address = settings().get<string>(key)?.trim() || settings().inspect<string>(key)?.defaultValue;
  return (address ?? "").replace(/\/+$/, "");
}

export async function saveAddress(provider: KeyedProvider, address: string): Promise<void> {
  await settings().update(`${provider}.baseUrl`, address, vscode.ConfigurationTarget.Global);
}

export function providerLabel(provider: ProviderName): string {
  return {
    anthropic: "Claude",
    openai: t("OpenAI-compatible service"),
    vscode: t("This editor's models"),
    paste: t("Any chat, by copy and paste"),
  }[provider];
}

export function serviceLabel({ provider, model }: Service): string {
  return provider ? (model ?? providerLabel(provider)) : t("Choose a model");
}
