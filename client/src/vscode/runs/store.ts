import { unwatchFile, watchFile } from "node:fs";
import { join } from "node:path";
import * as vscode from "vscode";
import { Journal, openRuns, Projects, type RunState, type Runs, type RunUpdate, runsFolder } from "#runtime";
import type { Live } from "../../panel/messages.ts";
import type { LanguageServer } from "../language/server.ts";
import { connect } from "../models/providers.ts";
import { addressOf } from "../models/settings.ts";
import { consentStore } from "./consents.ts";

export const POLL_MS = 1000;

/** The engine, one for each project, and the runs that are at work in this window. */
export class RunStore {
  readonly #context: vscode.ExtensionContext;
  readonly #server: LanguageServer;
  readonly #projects = new Projects((root) => this.#open(root));
  /** By run id. */
  readonly #working = new Map<string, Live>();
  readonly #updated = new vscode.EventEmitter<RunState>();
  readonly #streamed = new vscode.EventEmitter<void>();
  readonly #filesChanged = new vscode.EventEmitter<void>();
  readonly onDidUpdate = this.#updated.event;
  readonly onDidStream = this.#streamed.event;
  readonly onDidChangeFiles = this.#filesChanged.event;

  constructor(context: vscode.ExtensionContext, server: LanguageServer) {
    this.#context = context;
    this.#server = server;
  }

  isAtWorkElsewhere(run: RunState | undefined): boolean {
    return run?.status === "running" && !this.#working.has(run.id);
  }

  async runsFor(prompt: vscode.Uri): Promise<Runs> {
    return this.#projects.at(await this.rootOf(prompt));
  }

  liveOf(id: string | undefined): Live {
    return this.#working.get(id ?? "") ?? {};
  }

  close(): Promise<void> {
    return this.#projects.close();
  }

  /** An untitled prompt belongs to the open folder, and with none to the extension's own storage. */
  async rootOf(prompt: vscode.Uri): Promise<string> {
    const folder = vscode.workspace.workspaceFolders?.[0]?.uri;
    const path = prompt.scheme === "file" ? prompt.fsPath : folder && join(folder.fsPath, "untitled");
    return path ? this.#server.request("rolechain/project", { path }) : this.#context.globalStorageUri.fsPath;
  }

  #open(root: string): Runs {
    const runs = openRuns({
      root,
      store: new Journal(root),
      addressOf,
      connect: (name) => connect(this.#context, name),
      consents: consentStore(this.#context),
      onUpdate: (update) => this.#receive(update),
    });
    // Polled, because the editor's watcher misses a folder that is made together with its parent.
    // The folder itself changes whenever a run starts, resumes, stops or is deleted.
    const folder = runsFolder(root);
    const notify = (): void => this.#filesChanged.fire();
    watchFile(folder, { interval: POLL_MS, persistent: false }, notify);
    this.#context.subscriptions.push({ dispose: () => unwatchFile(folder, notify) });
    return runs;
  }

  #receive(update: RunUpdate): void {
    const live = this.liveOf(update.id);
    if ("notice" in update) {
      const { notice } = update;
      const text = live[notice.role]?.text ?? "";
      if (notice.type === "text") live[notice.role] = { text: text + notice.delta };
      else live[notice.role] = notice.type === "retry" ? { text: "", retry: notice } : { text, silence: notice };
    } else {
      const { id, event, state } = update;
      if (event.type === "request-sent" || event.type === "role-finished") delete live[event.role];
      if (state.status === "running") this.#working.set(id, live);
      else this.#working.delete(id);
      this.#updated.fire(state);
    }
    this.#streamed.fire();
  }
}
