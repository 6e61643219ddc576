// Before VS Code 1.105 an extension cannot list its secrets, so their names are noted as they are stored.
import type * as vscode from "vscode";

const NOTED = "secretNames";

export function noteSecretNames({ secrets, globalState }: vscode.ExtensionContext): vscode.Disposable {
  return secrets.onDidChange(async ({ key }) => {
    const isStored = (await secrets.get(key)) !== undefined;
    const others = globalState.get<string[]>(NOTED, []).filter((name) => name !== key);
    await globalState.update(NOTED, isStored ? [...others, key] : others);
  });
}

export async function secretNames({ secrets, globalState }: vscode.ExtensionContext): Promise<string[]> {
  const listing: vscode.SecretStorage & { keys?(): Thenable<string[]> } = secrets;
  try {
    if (listing.keys) return await listing.keys();
  } catch {
    // Some versions have the method, and keep it for extensions that are on trial.
  }
  return globalState.get<string[]>(NOTED, []);
}
