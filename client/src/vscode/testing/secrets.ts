import type * as vscode from "vscode";
import type { ProviderName } from "#runtime";
import { hasKeys, storedKey } from "../models/keys.ts";
import { addressOf, vendorAddress } from "../models/settings.ts";

/** What a recording must not hold, as it is made to be committed. */
export async function secretsOf(context: vscode.ExtensionContext, provider: ProviderName): Promise<string[]> {
  if (!hasKeys(provider)) return [];
  const address = addressOf(provider);
  return [(await storedKey(context, address)) ?? "", address === vendorAddress(provider) ? "" : address];
}
