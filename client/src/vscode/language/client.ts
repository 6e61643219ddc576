import type * as vscode from "vscode";
import { ErrorCodes, LanguageClient, ResponseError, TransportKind } from "vscode-languageclient/node";
import type { EditorOptions } from "#compiler";
import type { Filter } from "./selector.ts";

/** The library restarts a server that crashes, and says so once it has crashed five times in three minutes. */
export async function startClient(
  context: vscode.ExtensionContext,
  documentSelector: Filter[],
  outputChannel: vscode.LogOutputChannel,
  options: () => EditorOptions,
  onChecked: (uri: vscode.Uri) => void,
): Promise<LanguageClient> {
  const client = new LanguageClient(
    "rolechain",
    "Rolechain",
    { module: context.asAbsolutePath("dist/cli.js"), args: ["lsp"], transport: TransportKind.stdio },
    {
      documentSelector,
      outputChannel,
      initializationOptions: options,
      middleware: {
        handleDiagnostics(uri, diagnostics, next) {
          next(uri, diagnostics);
          onChecked(uri);
        },
      },
    },
  );
  // The library reports a failed start and tries again by itself, so the client is kept and can still be stopped.
  await client.start().catch(() => {});
  return client;
}

const CUT_OFF: number[] = [
  ErrorCodes.PendingResponseRejected,
  ErrorCodes.MessageWriteError,
  ErrorCodes.ConnectionInactive,
];

/** Whether a request failed because the server went away, and not because it refused. */
export function isCutOff(error: unknown): boolean {
  return !(error instanceof ResponseError) || CUT_OFF.includes(error.code);
}
