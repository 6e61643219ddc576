// Loaded whenever a Markdown or YAML file opens, so it only watches for a prompt. The rest is loaded by `import()`.
import { config } from "@vscode/l10n";
import * as vscode from "vscode";
import { LanguageServer } from "./language/server.ts";

let server: LanguageServer | undefined;

export function activate(context: vscode.ExtensionContext): void {
  if (vscode.l10n.bundle) config({ contents: vscode.l10n.bundle });
  server = new LanguageServer(context);
  context.subscriptions.push(vscode.commands.registerCommand("rolechain.restartServer", () => server?.restart()));
}

export function deactivate(): Promise<void> | undefined {
  return server?.stop();
}
