// Loaded in every window, so it only watches for a file of tests. The Testing view is loaded once there is one.
import * as vscode from "vscode";
import type { LanguageServer } from "../language/server.ts";
import type { TestingView } from "./view.ts";

const TESTS_FILES = "**/*.tests.{yaml,yml}";
/** Other tools use the same ending, and their files are not worth starting the server for. */
const HAS_CASES = /^\uFEFF?["']?cases["']?\s*:/m;

export function watchForTests(context: vscode.ExtensionContext, server: LanguageServer): vscode.Disposable {
  let view: Promise<TestingView> | undefined;
  const consider = async (uri: vscode.Uri): Promise<void> => {
    if (uri.path.includes("/node_modules/") || !(view || (await hasCases(uri)))) return;
    view ??= import("./view.ts").then(({ TestingView }) => new TestingView(context, server));
    await (await view).update(uri);
  };
  const considerAll = async (): Promise<void> => {
    for (const uri of await vscode.workspace.findFiles(TESTS_FILES, "**/node_modules/**")) await consider(uri);
  };
  void considerAll();

  const watcher = vscode.workspace.createFileSystemWatcher(TESTS_FILES);
  return vscode.Disposable.from(
    watcher,
    watcher.onDidCreate(consider),
    watcher.onDidChange(consider),
    watcher.onDidDelete(consider),
    vscode.workspace.onDidChangeWorkspaceFolders(considerAll),
    server.onDidCheck((uri) => /\.tests\.ya?ml$/i.test(uri.path) && consider(uri)),
  );
}

async function hasCases(uri: vscode.Uri): Promise<boolean> {
  return vscode.workspace.fs.readFile(uri).then(
    (bytes) => HAS_CASES.test(Buffer.from(bytes).toString()),
    () => false,
  );
}
