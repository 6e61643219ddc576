// A key is stored under the address that it was entered for, so a changed address can never receive it.
import { t } from "@vscode/l10n";
import * as vscode from "vscode";
import type { ProviderName } from "#runtime";
import { secretNames } from "./secret-names.ts";
import { addressOf, configuredService, type KeyedProvider, providerLabel } from "./settings.ts";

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

export async function askForKey(
  { secrets }: vscode.ExtensionContext,
  provider: KeyedProvider,
  address = addressOf(provider),
): Promise<string | undefined> {
  const isOptional = provider === "openai";
  const typed = await vscode.window.showInputBox({
    title: t("API key for {0}", address),
    prompt: t("The key is kept in the editor's secret storage, and is sent only to this address."),
    placeHolder: isOptional ? t("Leave empty if the service needs no key") : "sk-ant-…",
    password: true,
    ignoreFocusOut: true,
    validateInput(text) {
      if (text.trim() === "") return isOptional ? undefined : t("Paste the key, or press Escape.");
      return /^[!-~]+$/.test(text.trim())
        ? undefined
        : t("A key has only Latin letters, digits and signs, with no spaces.");
    },
  });
  if (typed !== undefined) await secrets.store(PREFIX + address, JSON.stringify(typed.trim()));
  return typed?.trim();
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
