// Offers `rolechain mcp` to the editor's agents, one server for each folder.
import * as vscode from "vscode";
import { hasKeys, storedKey } from "./models/keys.ts";
import { addressOf, configuredService, configuredTimeout } from "./models/settings.ts";

interface Definition {
  label: string;
  command: string;
  args: string[];
  env: Record<string, string>;
  version: string;
}

/** What VS Code added in 1.101, which is later than the oldest editor that we run in. */
interface McpApi {
  McpStdioServerDefinition: new (
    label: string,
    command: string,
    args: string[],
    env: Record<string, string>,
    version: string,
  ) => Definition;
  lm: {
    registerMcpServerDefinitionProvider?(
      id: string,
      provider: {
        onDidChangeMcpServerDefinitions: vscode.Event<void>;
        provideMcpServerDefinitions(): Definition[];
        resolveMcpServerDefinition(server: Definition): Promise<Definition>;
      },
    ): vscode.Disposable;
  };
}

const editor = vscode as unknown as McpApi;

export function registerMcpServer(context: vscode.ExtensionContext): vscode.Disposable {
  if (!editor.lm.registerMcpServerDefinitionProvider) return vscode.Disposable.from();
  const changed = new vscode.EventEmitter<void>();
  // The editor offers to restart a server whose version is new, and a running one knows only the old key and model.
  let revision = 0;
  const renew = (): void => {
    revision++;
    changed.fire();
  };
  return vscode.Disposable.from(
    changed,
    context.secrets.onDidChange(renew),
    vscode.workspace.onDidChangeConfiguration((event) => event.affectsConfiguration("rolechain") && renew()),
    vscode.workspace.onDidChangeWorkspaceFolders(() => changed.fire()),
    vscode.workspace.onDidGrantWorkspaceTrust(() => changed.fire()),
    editor.lm.registerMcpServerDefinitionProvider("rolechain", {
      onDidChangeMcpServerDefinitions: changed.event,
      provideMcpServerDefinitions: () => definitions(context, `${context.extension.packageJSON.version}+${revision}`),
      resolveMcpServerDefinition: (server) => withService(context, server),
    }),
  );
}

function definitions(context: vscode.ExtensionContext, version: string): Definition[] {
  const folders = vscode.workspace.isTrusted ? (vscode.workspace.workspaceFolders ?? []) : [];
  return folders.map(
    ({ name, uri }) =>
      new editor.McpStdioServerDefinition(
        folders.length > 1 ? `Rolechain (${name})` : "Rolechain",
        process.execPath,
        [context.asAbsolutePath("dist/cli.js"), "mcp", uri.fsPath],
        { ELECTRON_RUN_AS_NODE: "1", LC_ALL: vscode.env.language },
        version,
      ),
  );
}

/** The address and its key are read at one moment, just before the start, and no definition that is stored holds a key. */
async function withService(
  context: vscode.ExtensionContext,
  { label, command, args, env, version }: Definition,
): Promise<Definition> {
  const service = await serviceSettings(context);
  return new editor.McpStdioServerDefinition(
    label,
    command,
    [...args, ...service.args],
    { ...env, ...service.env },
    version,
  );
}

/** A separate process cannot reach the editor's own models, so that choice, like none, falls back to `paste`. */
async function serviceSettings(
  context: vscode.ExtensionContext,
): Promise<{ args: string[]; env?: Record<string, string> }> {
  const { provider, model } = configuredService();
  const paste = { args: ["--provider", "paste"] };
  if (!hasKeys(provider)) return paste;
  const address = addressOf(provider);
  const key = await storedKey(context, address);
  if (key === undefined) return paste;
  const timeout = configuredTimeout();
  const prefix = provider.toUpperCase();
  return {
    args: [
      "--provider",
      provider,
      ...(model ? ["--model", model] : []),
      ...(timeout ? ["--timeout", String(timeout)] : []),
    ],
    env: { [`${prefix}_API_KEY`]: key, [`${prefix}_BASE_URL`]: address },
  };
}
