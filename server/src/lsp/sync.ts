import { DidChangeWatchedFilesNotification, type InitializeParams, TextDocuments } from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import { NEVER_ENTERED } from "../formats/paths.ts";
import { relativePath } from "../host/paths.ts";
import type { EditorOptions, Notifications } from "../protocol.ts";
import { pathOf } from "./project.ts";
import type { Publisher } from "./publisher.ts";
import type { Session } from "./session.ts";
import type { WorkspaceReport } from "./workspace-report.ts";

const ROLE_FILES = "rolechain/roleFiles" satisfies keyof Notifications;

export function followDocuments({ connection, project }: Session, publisher: Publisher, report: WorkspaceReport): void {
  const documents = new TextDocuments(TextDocument);
  documents.onDidChangeContent(({ document }) => project.update(document));
  documents.onDidOpen(() => publisher.diskChanged());
  documents.onDidSave(({ document: { uri } }) => {
    report.noteSaving(project.pathOfOpen(uri) ?? uri);
    publisher.diskChanged();
  });
  documents.onDidClose(({ document: { uri } }) => {
    const path = project.pathOfOpen(uri) ?? uri;
    project.close(uri);
    report.takeOver(path);
    publisher.diskChanged();
  });
  documents.listen(connection);
}

/** Follows the workspace's folders and the files in them. Only an editor that is initialised may be asked to report them. */
export function followWorkspace(
  { connection, project }: Session,
  publisher: Publisher,
  report: WorkspaceReport,
  { capabilities, workspaceFolders, rootUri, initializationOptions }: InitializeParams,
): void {
  const options: EditorOptions = initializationOptions ?? {};
  let folders: string[] = [];
  const setFolders = (paths: string[]): void => {
    folders = paths;
    project.root = paths[0];
    if (options.problems !== "openFiles") report.setFolders(paths);
  };
  setFolders(pathsOf(workspaceFolders?.map(({ uri }) => uri) ?? [rootUri]));
  if (capabilities.workspace?.workspaceFolders) {
    connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
      const gone = pathsOf(removed.map(({ uri }) => uri));
      setFolders([...folders.filter((folder) => !gone.includes(folder)), ...pathsOf(added.map(({ uri }) => uri))]);
    });
  }

  report.setChosen(pathsOf(options.roleFiles));
  connection.onNotification(ROLE_FILES, (params: Notifications[typeof ROLE_FILES]) =>
    report.setChosen(pathsOf(params?.uris)),
  );

  const isUnread = (path: string): boolean =>
    folders.length > 0 && folders.every((folder) => isInUnreadFolder(relativePath(folder, path)));
  connection.onDidChangeWatchedFiles(({ changes }) => {
    const paths = pathsOf(changes.map(({ uri }) => uri)).filter((path) => !isUnread(path));
    if (paths.length === 0) return;
    for (const path of paths) project.workspace.doubt(path);
    publisher.diskChanged();
    report.disk.lookSoon();
  });

  report.disk.lookSoon();
  const poll = (): void => {
    report.disk.polling = "alone";
  };
  if (!capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration) poll();
  else {
    // Everything, because a folder that is moved is reported under its own name only.
    connection.client
      .register(DidChangeWatchedFilesNotification.type, { watchers: [{ globPattern: "**/*" }] })
      .catch(poll);
  }
}

/** Git and package managers write there all the time. */
function isInUnreadFolder(path: string): boolean {
  const folders = path.split("/").slice(0, -1);
  return folders.some((name) => NEVER_ENTERED.has(name)) && !path.endsWith(".git/info/exclude");
}

function pathsOf(uris: unknown): string[] {
  return Array.isArray(uris) ? uris.flatMap((uri) => pathOf(String(uri)) ?? []) : [];
}
