import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { onTestFinished, vi } from "vitest";
import {
  type ClientCapabilities,
  type CodeAction,
  createMessageConnection,
  type Diagnostic,
  type Range,
  StreamMessageReader,
  StreamMessageWriter,
  type TextDocumentEdit,
  type TextEdit,
  type WorkspaceEdit,
} from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import { startCli, tempFolder } from "./cli.ts";

const FULL_EDITOR: ClientCapabilities = {
  workspace: { workspaceEdit: { documentChanges: true }, didChangeWatchedFiles: { dynamicRegistration: true } },
  window: { showDocument: { support: true } },
};

/** An editor in miniature, over a real connection to the built server, in a folder that holds `files`. */
export async function startEditor(files: Record<string, string> = {}, initialize: object = {}, env = {}) {
  const folder = tempFolder(files);
  const { child, result } = startCli(["lsp", "--stdio"], { cwd: folder, env });
  const connection = createMessageConnection(
    new StreamMessageReader(child.stdout),
    new StreamMessageWriter(child.stdin),
  );
  const published = new Map<string, { version?: number; diagnostics: Diagnostic[] }>();
  const asked: { method: string; params: unknown }[] = [];
  const documents = new Map<string, TextDocument>();
  connection.onNotification("textDocument/publishDiagnostics", (params) => void published.set(params.uri, params));
  connection.onRequest((method, params) => {
    asked.push({ method, params });
    return { success: true };
  });
  connection.listen();
  onTestFinished(async () => {
    // The answer comes after every message that was still queued, so none is written to a closed pipe.
    if (child.exitCode === null && child.signalCode === null) await connection.sendRequest("shutdown");
    connection.dispose();
    child.kill();
  });

  const uriOf = (name: string) => (/^[\w-]+:/.test(name) ? name : pathToFileURL(join(folder, name)).href);
  const documentOf = (name: string) => documents.get(uriOf(name)) as TextDocument;
  const workspaceFolders = [{ uri: pathToFileURL(folder).href, name: "project" }];
  await connection.sendRequest("initialize", {
    processId: null,
    capabilities: FULL_EDITOR,
    workspaceFolders,
    ...initialize,
  });
  await connection.sendNotification("initialized", {});

  const editor = {
    folder,
    connection,
    published,
    asked,
    uriOf,
    ended: result,
    text: (name: string) => documentOf(name).getText(),
    textAt: (name: string, range: Range) => documentOf(name).getText(range),

    open(name: string, text = files[name] ?? "", languageId = name.endsWith(".roles.md") ? "rolechain" : "markdown") {
      const uri = uriOf(name);
      documents.set(uri, TextDocument.create(uri, languageId, 1, text));
      connection.sendNotification("textDocument/didOpen", { textDocument: { uri, languageId, version: 1, text } });
    },

    close(name: string) {
      documents.delete(uriOf(name));
      connection.sendNotification("textDocument/didClose", { textDocument: { uri: uriOf(name) } });
    },

    change(name: string, change: { text: string; range?: Range }) {
      const { uri, version } = TextDocument.update(documentOf(name), [change], documentOf(name).version + 1);
      connection.sendNotification("textDocument/didChange", {
        textDocument: { uri, version },
        contentChanges: [change],
      });
    },

    /** Where `needle` first stands. A `‸` in it marks a cursor instead. */
    rangeOf(name: string, needle: string): Range {
      const document = documentOf(name);
      const start = document.getText().indexOf(needle.replace("‸", ""));
      if (start < 0) throw new Error(`"${needle}" is not in ${name}`);
      const cursor = needle.indexOf("‸");
      const [from, to] = cursor < 0 ? [start, start + needle.length] : [start + cursor, start + cursor];
      return { start: document.positionAt(from), end: document.positionAt(to) };
    },

    /** The diagnostics of the document's latest version. */
    diagnostics: (name: string): Promise<Diagnostic[]> =>
      eventually(() => {
        const latest = published.get(uriOf(name));
        if (!latest || (latest.version ?? 0) < (documentOf(name)?.version ?? 0)) throw new Error(`None for ${name}`);
        return latest.diagnostics;
      }),

    rules: async (name: string) => (await editor.diagnostics(name)).map(({ code }) => code),

    /** A `textDocument/` request at `needle`. */
    // biome-ignore lint/suspicious/noExplicitAny: each method has a result of its own
    ask(method: string, name: string, needle = "", extra: object = {}): Promise<any> {
      const range = editor.rangeOf(name, needle);
      const params = { textDocument: { uri: uriOf(name) }, position: range.start, range, ...extra };
      return connection.sendRequest(`textDocument/${method}`, params);
    },

    actions: (name: string, needle: string, only?: string[]): Promise<CodeAction[]> =>
      editor.ask("codeAction", name, needle, { context: { diagnostics: [], only } }),

    applyEdits(name: string, edits: TextEdit[]) {
      editor.change(name, { text: TextDocument.applyEdits(documentOf(name), edits) });
    },

    /** Refuses an edit that was made for another version, as an editor does. */
    apply(edit: WorkspaceEdit | undefined) {
      for (const { textDocument, edits } of (edit as WorkspaceEdit).documentChanges as TextDocumentEdit[]) {
        if (textDocument.version !== documentOf(textDocument.uri).version) throw new Error("The edit is out of date.");
        editor.applyEdits(textDocument.uri, edits as TextEdit[]);
      }
    },
  };
  return editor;
}

export function eventually<Result>(check: () => Result | Promise<Result>): Promise<Result> {
  return vi.waitFor(check, { timeout: 20_000, interval: 5 });
}
