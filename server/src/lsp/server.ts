// The only folder that speaks LSP. It holds no knowledge of prompts: that is in lint/ and features/.
import {
  createConnection,
  DidChangeWatchedFilesNotification,
  type ServerCapabilities,
  TextDocumentSyncKind,
  TextDocuments,
} from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import manifest from "../../../package.json" with { type: "json" };
import { setDisplayLanguage } from "../host/language.ts";
import { ACTION_KINDS, addCodeActions, SELECT_COMMAND } from "./code-actions.ts";
import { Publisher } from "./diagnostics.ts";
import { addLanguageFeatures } from "./language-features.ts";
import { EditorProject, pathOf } from "./project.ts";
import { addRequests } from "./requests.ts";
import type { Session } from "./session.ts";

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
  codeActionProvider: { codeActionKinds: ACTION_KINDS },
  executeCommandProvider: { commands: [SELECT_COMMAND] },
  completionProvider: { triggerCharacters: ["{", "[", ".", "`"] },
  hoverProvider: true,
  definitionProvider: true,
  referencesProvider: true,
  renameProvider: { prepareProvider: true },
  documentSymbolProvider: { label: manifest.displayName },
  foldingRangeProvider: true,
};

/** Serves over standard input and output. */
export function serve(): void {
  const connection = createConnection(process.stdin, process.stdout);
  const project = new EditorProject((uri) => publisher.markStale(uri));
  const publisher = new Publisher(connection, project);
  const session: Session = { connection, project, capabilities: {}, commands: [] };

  connection.onInitialize(({ capabilities, locale, workspaceFolders, initializationOptions }) => {
    if (locale) setDisplayLanguage(locale);
    session.capabilities = capabilities;
    if (Array.isArray(initializationOptions?.commands)) session.commands = initializationOptions.commands;
    project.root = pathOf(workspaceFolders?.[0]?.uri ?? "");
    return { capabilities: CAPABILITIES, serverInfo: { name: manifest.name, version: manifest.version } };
  });
  connection.onInitialized(() => {
    if (!session.capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration) return;
    // Everything, because a folder that is moved is reported under its own name only.
    connection.client
      .register(DidChangeWatchedFilesNotification.type, { watchers: [{ globPattern: "**/*" }] })
      .catch((error: unknown) => connection.console.warn(String(error)));
  });
  connection.onDidChangeWatchedFiles(() => publisher.diskChanged());

  const documents = new TextDocuments(TextDocument);
  documents.onDidChangeContent(({ document }) => project.update(document));
  documents.onDidOpen(() => publisher.diskChanged());
  documents.onDidSave(() => publisher.diskChanged());
  documents.onDidClose(({ document }) => {
    project.close(document.uri);
    publisher.diskChanged();
  });
  documents.listen(connection);

  addCodeActions(session);
  addLanguageFeatures(session);
  addRequests(session);
  connection.listen();
}
