// Loaded in every window, so it only watches for a prompt. The rest is loaded by `import()`.
import { config } from "@vscode/l10n";
import * as vscode from "vscode";
import { registerAuthoring } from "./authoring/index.ts";
import { ChosenFiles } from "./language/chosen-files.ts";
import { offerOnPastedPrompts } from "./language/pasted-prompt.ts";
import { LANGUAGE } from "./language/selector.ts";
import { LanguageServer } from "./language/server.ts";
import { registerMcpServer } from "./mcp-server.ts";
import { noteSecretNames } from "./models/secret-names.ts";
import type { Runtime } from "./runtime.ts";
import { watchForTests } from "./testing/index.ts";

const COMMANDS = [
  "run",
  "runFrom",
  "stop",
  "showPanel",
  "useAsPrompt",
  "chooseModel",
  "setKey",
  "forgetKeys",
  "forgetConsents",
] as const;

let shutDown: (() => Promise<unknown>) | undefined;

export function activate(context: vscode.ExtensionContext): void {
  if (vscode.l10n.bundle) config({ contents: vscode.l10n.bundle });
  const chosen = new ChosenFiles(context.globalState);
  const server = new LanguageServer(context, chosen);

  let loading: Promise<Runtime> | undefined;
  const runtime = (): Promise<Runtime> => {
    loading ??= import("./runtime.ts").then(({ startRuntime }) => startRuntime(context, server));
    return loading;
  };
  const loadForRoleFile = (document: vscode.TextDocument): void => {
    if (document.languageId === LANGUAGE) void runtime();
  };
  vscode.workspace.textDocuments.forEach(loadForRoleFile);

  context.subscriptions.push(
    chosen,
    vscode.workspace.onDidOpenTextDocument(loadForRoleFile),
    server.onDidCheck(() => void runtime()),
    ...COMMANDS.map((name) =>
      vscode.commands.registerCommand(`rolechain.${name}`, async (uri?: unknown, role?: string) =>
        (await runtime()).commands[name](uri instanceof vscode.Uri ? uri : undefined, role),
      ),
    ),
    vscode.commands.registerCommand("rolechain.restartServer", () => server.restart()),
    vscode.commands.registerCommand("rolechain.openManual", async () =>
      (await import("./manual.ts")).openManual(context),
    ),
    vscode.window.registerWebviewViewProvider(
      "rolechain.panel",
      { resolveWebviewView: async (view) => (await runtime()).panel.attach(view) },
      { webviewOptions: { retainContextWhenHidden: true } },
    ),
    offerOnPastedPrompts(),
    registerAuthoring(context, server),
    registerMcpServer(context),
    noteSecretNames(context),
    watchForTests(context, server),
  );
  shutDown = () => Promise.all([server.stop(), loading?.then(({ close }) => close())]);
}

export function deactivate(): Promise<unknown> | undefined {
  return shutDown?.();
}
