// Choosing who plays the roles.
import { t } from "@vscode/l10n";
import * as vscode from "vscode";
import {
  connectProvider,
  type ModelInfo,
  messageOf,
  type Problem,
  type Provider,
  type ProviderName,
  type Relay,
  RunError,
  withoutLinks,
} from "#runtime";
import { askForKey, hasKeys, storedKey, storeKey, typedKey } from "./keys.ts";
import { connect } from "./providers.ts";
import {
  addressOf,
  type ChosenService,
  configuredService,
  type KeyedProvider,
  providerLabel,
  saveService,
  tidyAddress,
} from "./settings.ts";

const LISTING_MS = 20_000;

type Choice = ChosenService & { key?: string };

interface Listing {
  models: ModelInfo[];
  /** The model to offer first. */
  usual?: string;
  error?: Problem;
}

/** The person's provider, connected. Asks what is missing, and gives `undefined` if they back out. */
export async function configuredProvider(
  context: vscode.ExtensionContext,
  relay: Relay,
): Promise<Provider | undefined> {
  const name = await readyProvider(context);
  return name && connect(context, name, relay);
}

/** Asks at the first run, and again when the chosen service has no key, so that `paste` is always on offer. */
export async function readyProvider(context: vscode.ExtensionContext): Promise<ProviderName | undefined> {
  const { provider } = configuredService();
  if (!provider) return (await chooseModel(context)) ? configuredService().provider : undefined;
  if (!hasKeys(provider) || (await storedKey(context, addressOf(provider))) !== undefined) return provider;

  const enter = { label: `$(key) ${t("Enter an API key")}`, detail: addressOf(provider) };
  const chosen = await vscode.window.showQuickPick([enter, providerItem("paste")], {
    title: t("No API key is set for {0}", providerLabel(provider)),
    ignoreFocusOut: true,
  });
  if (!chosen) return undefined;
  if (chosen === enter) return (await askForKey(context, provider)) === undefined ? undefined : provider;
  await saveService({ provider: "paste" });
  return "paste";
}

/** False if the person backed out. */
export async function chooseModel(context: vscode.ExtensionContext): Promise<boolean> {
  const items = (["paste", "anthropic", "vscode", "openai"] as const).map(providerItem);
  const chosen = await vscode.window.showQuickPick(items, {
    title: t("Who should play the roles?"),
    ignoreFocusOut: true,
  });
  if (!chosen) return false;
  const { provider } = chosen;
  const service = hasKeys(provider) ? await chooseEndpoint(context, provider) : await chooseKeyless(context, provider);
  if (!service) return false;
  // Nothing is saved before this point, so a choice that is cancelled or refused changes nothing.
  const { address, key } = service;
  if (address !== undefined && key !== undefined) await storeKey(context, address, key);
  await saveService(service);
  return true;
}

async function chooseKeyless(
  context: vscode.ExtensionContext,
  provider: "vscode" | "paste",
): Promise<Choice | undefined> {
  if (provider === "paste") return { provider };
  const listing = await listModels(() => connect(context, provider));
  if (!listing.error && listing.models.length === 0) {
    void vscode.window.showWarningMessage(
      t("This editor offers no model. Sign in to a chat extension, or choose another service."),
    );
    return undefined;
  }
  const model = await pickModel(listing);
  return model ? { provider, model } : undefined;
}

async function chooseEndpoint(context: vscode.ExtensionContext, provider: KeyedProvider): Promise<Choice | undefined> {
  const address = provider === "openai" ? await askForAddress() : addressOf(provider);
  if (!address) return undefined;
  const inUse = configuredService();
  const defaultModel = inUse.provider === provider && inUse.address === address ? inUse.model : undefined;
  const saved = await storedKey(context, address);
  let key = saved ?? (await typedKey(provider, address));
  while (key !== undefined) {
    const options = { name: provider, baseUrl: address, apiKey: key || undefined, defaultModel };
    const listing = await listModels(() => connectProvider(options));
    if (listing.error?.code !== "bad-key" && listing.error?.code !== "missing-key") {
      const model = await pickModel(listing);
      return model ? { provider, address, key, model } : undefined;
    }
    void vscode.window.showErrorMessage(listing.error.message);
    key = await typedKey(provider, address, saved);
  }
  return undefined;
}

function providerItem(
  provider: Exclude<ProviderName, "temporal">,
): vscode.QuickPickItem & { provider: Exclude<ProviderName, "temporal"> } {
  const [icon, detail] = {
    paste: ["clippy", t("No key needed. You carry the message to a chat and bring its reply back.")],
    anthropic: ["sparkle", t("Runs by itself. Needs an Anthropic API key.")],
    vscode: ["vscode", t("Runs by itself, on the models that you are signed in to here.")],
    openai: ["server", t("Ollama, llama.cpp, OpenRouter and the like.")],
  }[provider];
  const description = configuredService().provider === provider ? t("in use") : undefined;
  return { provider, label: `$(${icon}) ${providerLabel(provider)}`, description, detail };
}

async function askForAddress(): Promise<string | undefined> {
  const isAddress = (text: string): boolean => URL.canParse(text) && /^https?:$/.test(new URL(text).protocol);
  const address = await vscode.window.showInputBox({
    title: t("The address of the service"),
    prompt: t("For Ollama on this computer it is {0}", "http://localhost:11434/v1"),
    value: addressOf("openai"),
    ignoreFocusOut: true,
    validateInput: (text) => (isAddress(text.trim()) ? undefined : t("An address begins with http:// or https://.")),
  });
  return address && tidyAddress(address);
}

async function listModels(open: () => Promise<Provider>): Promise<Listing> {
  let usual: string | undefined;
  try {
    const provider = await open();
    usual = provider.defaultModel;
    const progress = { location: vscode.ProgressLocation.Notification, title: t("Asking for the list of models…") };
    const models = await vscode.window.withProgress(progress, () =>
      provider.listModels(AbortSignal.timeout(LISTING_MS)),
    );
    return { models, usual };
  } catch (error) {
    const code = error instanceof RunError ? error.code : "internal";
    return { models: [], usual, error: { code, message: withoutLinks(messageOf(error)) } };
  }
}

async function pickModel({ models, usual, error }: Listing): Promise<string | undefined> {
  if (error) return typeModel(usual, error.message);
  const items = models
    .toSorted((a, b) => Number(b.id === usual) - Number(a.id === usual))
    .map(({ id, name: label }) => ({ id, label, description: id === label ? undefined : id }));
  const other = { id: undefined, label: t("Type a model's name…"), alwaysShow: true };
  const chosen = await vscode.window.showQuickPick([...items, other], {
    title: t("Choose a model"),
    matchOnDescription: true,
    ignoreFocusOut: true,
  });
  return chosen && (chosen.id ?? typeModel(usual));
}

/** Some services work well and list nothing. */
async function typeModel(value: string | undefined, prompt?: string): Promise<string | undefined> {
  const typed = await vscode.window.showInputBox({
    title: t("The name of the model"),
    value,
    prompt,
    ignoreFocusOut: true,
  });
  return typed?.trim() || undefined;
}
