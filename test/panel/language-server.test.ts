import { expect, test, vi } from "vitest";
import type * as vscode from "vscode";
import { LanguageServer } from "../../client/src/vscode/language/server.ts";

vi.mock("vscode", () => ({
  EventEmitter: class {},
  window: { createOutputChannel: () => ({}) },
  workspace: {
    textDocuments: [],
    createFileSystemWatcher: () => ({ onDidCreate() {}, onDidChange() {} }),
    onDidOpenTextDocument() {},
    onDidChangeWorkspaceFolders() {},
    onDidChangeConfiguration() {},
    getConfiguration: () => new Map(),
    findFiles: async () => [],
  },
}));

const library = vi.hoisted(() => ({ clients: 0, starts: 0 }));

vi.mock("vscode-languageclient/node", () => ({
  ErrorCodes: {},
  TransportKind: {},
  ResponseError: class {},
  LanguageClient: class {
    constructor() {
      library.clients++;
    }
    isRunning = () => library.starts > 1;
    sendRequest = async () => "/project";
    async start() {
      if (++library.starts === 1) throw new Error("The connection closed.");
    }
  },
}));

test("a server that crashes at its first start is asked again, through the same client", async () => {
  const context = { subscriptions: [], asAbsolutePath: String } as unknown as vscode.ExtensionContext;
  const chosen = { uris: [], onDidChange() {} } as never;
  const root = await new LanguageServer(context, chosen).request("rolechain/project", { path: "/project/a.roles.md" });
  expect([root, library.clients]).toEqual(["/project", 1]);
});
