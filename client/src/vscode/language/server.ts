import { setTimeout as pause } from "node:timers/promises";
import { t } from "@vscode/l10n";
import * as vscode from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import type { EditorOptions, EditorRange, EditRequest, Notifications, Requests } from "#compiler";
import type { ChosenFiles } from "./chosen-files.ts";
import {
  CONFIG_FILE,
  type Filter,
  hasProjectFiles,
  includingFilters,
  isKnown,
  KNOWN_DOCUMENTS,
  MARKDOWN,
  mayBePrompt,
  PROJECT_FILES,
} from "./selector.ts";

const RESTART_MS = 1000;

export function rangeOf({ start, end }: EditorRange): vscode.Range {
  return new vscode.Range(start.line, start.character, end.line, end.character);
}

/** Runs the language server from the moment a document or the workspace needs it. */
export class LanguageServer {
  readonly #context: vscode.ExtensionContext;
  readonly #chosen: ChosenFiles;
  readonly #selector: Filter[] = [...KNOWN_DOCUMENTS, MARKDOWN];
  readonly #checked = new vscode.EventEmitter<vscode.Uri>();
  /** The server has read an open document of its own anew, because it or a file that it depends on has changed. */
  readonly onDidCheck = this.#checked.event;
  #client: Promise<LanguageClient> | undefined;
  #log: vscode.LogOutputChannel | undefined;

  constructor(context: vscode.ExtensionContext, chosen: ChosenFiles) {
    this.#context = context;
    this.#chosen = chosen;
    const prompts = vscode.workspace.createFileSystemWatcher(PROJECT_FILES, false, true, true);
    const configs = vscode.workspace.createFileSystemWatcher(`**/${CONFIG_FILE}`);
    const considerAll = (): void => {
      for (const document of vscode.workspace.textDocuments) void this.#consider(document);
    };
    context.subscriptions.push(
      this.#checked,
      configs,
      configs.onDidCreate(considerAll),
      configs.onDidChange(considerAll),
      vscode.workspace.onDidOpenTextDocument((document) => this.#consider(document)),
      prompts,
      prompts.onDidCreate(() => this.#considerWorkspace()),
      vscode.workspace.onDidChangeWorkspaceFolders(() => this.#considerWorkspace()),
      vscode.workspace.onDidChangeConfiguration((event) => {
        if (event.affectsConfiguration("rolechain.problems"))
          void (this.#client ? this.restart() : this.#considerWorkspace());
      }),
      chosen.onDidChange(() => this.#sendChosen()),
    );
    considerAll();
    void this.#considerWorkspace();
  }

  /** A request that a crash cut off is put once more, to the server that takes over. All of ours only read. */
  async request<Method extends keyof Requests>(
    method: Method,
    params: Requests[Method]["params"],
  ): Promise<Requests[Method]["result"]> {
    const send = async (): Promise<Requests[Method]["result"]> => {
      const client = await this.#started();
      // After repeated crashes the library gives up, and leaves it stopped.
      if (!client.isRunning()) await client.start();
      return client.sendRequest(method, params);
    };
    try {
      return await send();
    } catch (error) {
      if (!(await import("./client.ts")).isCutOff(error)) throw error;
      await pause(RESTART_MS);
      return send();
    }
  }

  /** Has the server spell an edit for the document's format, and applies it. */
  async edit(document: vscode.TextDocument, edit: EditRequest): Promise<void> {
    const { version } = document;
    const edits = await this.request("rolechain/edit", { uri: document.uri.toString(), edit });
    const change = new vscode.WorkspaceEdit();
    for (const { uri, range, newText } of edits) change.replace(vscode.Uri.parse(uri), rangeOf(range), newText);
    if (document.version !== version || !(await vscode.workspace.applyEdit(change))) {
      throw new Error(t("The file changed meanwhile, so it was left as it is. Try again."));
    }
  }

  /** Whether the server has been started, and is shown this document. */
  covers(document: vscode.TextDocument): boolean {
    return this.#client !== undefined && vscode.languages.match(this.#selector, document) > 0;
  }

  async restart(): Promise<void> {
    // Assigned at once, so that a request made meanwhile waits for the new server and starts no second one.
    const stopped = this.stop();
    this.#client = stopped.then(() => this.#start());
    await this.#client;
  }

  async stop(): Promise<void> {
    const client = this.#client;
    this.#client = undefined;
    // A server that has crashed cannot be asked to stop, and needs no stopping.
    await client?.then((running) => running.dispose()).catch(() => undefined);
  }

  async #consider(document: vscode.TextDocument): Promise<void> {
    if (this.covers(document)) return;
    if (isKnown(document) || (await mayBePrompt(document))) return void (await this.#started());
    const filters = await includingFilters(document);
    if (filters.length === 0) return;
    if (vscode.languages.match(this.#selector, document) > 0) return void (await this.#started());
    // A running client cannot widen its selector.
    this.#selector.push(...filters);
    await this.restart();
  }

  async #considerWorkspace(): Promise<void> {
    if (this.#client || this.#options().problems === "openFiles") return;
    const hasChosen = this.#chosen.uris.some((uri) => vscode.workspace.getWorkspaceFolder(vscode.Uri.parse(uri)));
    if (hasChosen || (await hasProjectFiles())) await this.#started();
  }

  /** A server that is not running gets the list when it starts. */
  async #sendChosen(): Promise<void> {
    const client = await this.#client;
    const params: Notifications["rolechain/roleFiles"] = { uris: this.#chosen.uris };
    if (client?.isRunning()) await client.sendNotification("rolechain/roleFiles", params);
  }

  #options(): EditorOptions {
    const problems = vscode.workspace.getConfiguration("rolechain").get<EditorOptions["problems"]>("problems");
    return { commands: ["rolechain.assist"], problems, roleFiles: this.#chosen.uris };
  }

  #started(): Promise<LanguageClient> {
    this.#client ??= this.#start();
    return this.#client;
  }

  async #start(): Promise<LanguageClient> {
    if (!this.#log) {
      this.#log = vscode.window.createOutputChannel("Rolechain", { log: true });
      this.#context.subscriptions.push(this.#log);
    }
    const { startClient } = await import("./client.ts");
    const onChecked = (uri: vscode.Uri): void => {
      if (vscode.workspace.textDocuments.some((document) => `${document.uri}` === `${uri}`)) this.#checked.fire(uri);
    };
    return startClient(this.#context, [...this.#selector], this.#log, () => this.#options(), onChecked);
  }
}
