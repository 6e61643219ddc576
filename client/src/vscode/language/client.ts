import type * as vscode from "vscode";
import { LanguageClient, TransportKind } from "vscode-languageclient/node";
import type { Filter } from "./selector.ts";

/** The library restarts a server that crashes, and says so once it has crashed five times in three minutes. */
export async function startClient(
  context: vscode.ExtensionContext,
  documentSelector: Filter[],
  outputChannel: vscode.LogOutputChannel,
): Promise<LanguageClient> {
  const client = new LanguageClient(
    "rolechain",
    "Rolechain",
    { module: context.asAbsolutePath("dist/server.mjs"), transport: TransportKind.stdio },
    { documentSelector, outputChannel, initializationOptions: { commands: ["rolechain.assist"] } },
  );
  await client.start();
  return client;
}
