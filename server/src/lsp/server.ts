// The only folder that speaks LSP. It holds no knowledge of prompts: that is in lint/ and features/.
import { createConnection, type ServerCapabilities, TextDocumentSyncKind } from "vscode-languageserver/node";
import manifest from "../../../package.json" with { type: "json" };
import { setDisplayLanguage } from "../host/language.ts";
import { ACTION_KINDS, addCodeActions, SELECT_COMMAND } from "./code-actions.ts";
import { addLanguageFeatures } from "./language-features.ts";
import { EditorProject } from "./project.ts";
import { Publisher } from "./publisher.ts";
import { addRequests } from "./requests.ts";
import type { Session } from "./session.ts";
import { followDocuments, followWorkspace } from "./sync.ts";
import { WorkspaceReport } from "./workspace-report.ts";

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
  workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
};

/** Serves over standard input and output. */
export function serve(): void {
  const connection = createConnection(process.stdin, process.stdout);
  const project = new EditorProject({
    onStale: (uri) => publisher.markStale(uri),
    onEdit: (path) => report.noteTyping(path),
    onDiskChange: (path) => report.noteChange(path),
  });
  const publisher: Publisher = new Publisher(connection, project);
  const report: WorkspaceReport = new WorkspaceReport(connection, project, publisher);
  const session: Session = { connection, project, capabilities: {}, commands: [] };

  connection.onInitialize((params) => {
    const { capabilities, locale, initializationOptions } = params;
    if (locale) setDisplayLanguage(locale);
    session.capabilities = capabilities;
    if (Array.isArray(initializationOptions?.commands)) session.commands = initializationOptions.commands;
    connection.onInitialized(() => followWorkspace(session, publisher, report, params));
    return { capabilities: CAPABILITIES, serverInfo: { name: manifest.name, version: manifest.version } };
  });

  followDocuments(session, publisher, report);
  addCodeActions(session);
  addLanguageFeatures(session);
  addRequests(session);
  connection.listen();
}
