// A key is stored under the address that it was entered for, so a changed address can never receive it.
import { t } from "@vscode/l10n";
import * as vscode from "vscode";
import type { ProviderName } from "#runtime";
import { secretNames } from "./secret-names.ts";
import { addressOf, configuredService, type KeyedProvider, providerLabel, vendorAddress } from "./settings.ts";

const PREFIX = "key:";

export function hasKeys(provider: ProviderName | undefined): provider is KeyedProvider {
  return provider === "anthropic" || provider === "openai";
}

/** An empty key is an answer too: a local service needs none. */
export async function storedKey({ secrets }: vscode.ExtensionContext, address: string): Promise<string | undefined> {
  const stored = await secrets.get(PREFIX + address);
  return stored === undefined ? undefined : JSON.parse(stored);
}

/** `undefined` if there is none, and the person gives none. */
export async function storedOrNewKey(
  context: vscode.ExtensionContext,
  provider: KeyedProvider,
  address = addressOf(provider),
): Promise<string | undefined> {
  return (await storedKey(context, address)) ?? askForKey(context, provider, address);
}

/** Asks for a key and saves it. */
export async function askForKey(
  context: vscode.ExtensionContext,
  provider: KeyedProvider,
  address = addressOf(provider),
): Promise<string | undefined> {
  const key = await typedKey(provider, address, await storedKey(context, address));
  if (key !== undefined) await storeKey(context, address, key);
  return key;
}

export async function storeKey(context: vscode.ExtensionContext, address: string, key: string): Promise<void> {
  if (key !== (await storedKey(context, address))) await context.secrets.store(PREFIX + address, JSON.stringify(key));
}

/** Saves nothing. An empty box gives the `saved` key back, and with none means that the service needs no key. */
export async function typedKey(provider: KeyedProvider, address: string, saved?: string): Promise<string | undefined> {
  const isOptional = provider === "openai" && address !== vendorAddress(provider);
  const example = provider === "openai" ? "sk-…" : "sk-ant-…";
  const hint = isOptional ? t("Leave empty if the service needs no key") : example;
  const typed = await vscode.window.showInputBox({
    title: t("API key for {0}", address),
    prompt: t("The key is kept in the editor's secret storage, and is sent only to this address."),
    placeHolder: saved ? t("Leave empty to keep the saved key") : hint,
    password: true,
    ignoreFocusOut: true,
    validateInput(text) {
      if (text.trim() === "") return saved || isOptional ? undefined : t("Paste the key, or press Escape.");
      return /^[!-~]+$/.test(text.trim())
        ? undefined
        : t("A key has only Latin letters, digits and signs, with no spaces.");
    },
  });
  return typed === undefined ? undefined : typed.trim() || (saved ?? "");
}

export async function setKey(context: vscode.ExtensionContext): Promise<void> {
  const items = (["anthropic", "openai"] as const).map((provider) => ({
    provider,
    label: providerLabel(provider),
    description: addressOf(provider),
  }));
  const { provider: configured } = configuredService();
  const provider = hasKeys(configured)
    ? configured
    : (await vscode.window.showQuickPick(items, { title: t("Which service is the key for?") }))?.provider;
  if (provider && (await askForKey(context, provider))) {
    void vscode.window.showInformationMessage(t("The key for {0} is saved.", addressOf(provider)));
  }
}

export async function forgetKeys(context: vscode.ExtensionContext): Promise<void> {
  for (const name of await secretNames(context)) await context.secrets.delete(name);
  void vscode.window.showInformationMessage(t("Rolechain has forgotten its API keys."));
}
