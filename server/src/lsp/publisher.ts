import type { Connection, Diagnostic } from "vscode-languageserver/node";
import type { Config } from "../host/config.ts";
import { configDiagnostics, crashDiagnostic, diagnosticsOf, logError } from "./diagnostics.ts";
import { type EditorProject, uriOf, type View } from "./project.ts";

/** Long enough for keystrokes that are already queued to arrive, and too short to feel. */
const SETTLE_MS = 3;
/** Some editors report no file changes, and none reports those outside the workspace, so typing looks at the disk too. */
const REFRESH_MS = 1000;

/** Editors open the old versions of a file under these, and their findings would double the list. */
const HISTORY = /^(?:git|gitlens|pr|review|vscode-local-history|chat-editing[\w-]*):/;

/** Sends findings to the editor, and keeps those of the open documents true. */
export class Publisher {
  private readonly stale = new Set<string>();
  /** By path. A closed file's findings are kept as JSON, so that they are sent only when they change. */
  private readonly shown = new Map<string, { uri: string; json?: string }>();
  /** By the URI of the open document that it governs. */
  private readonly brokenConfigs = new Map<string, Config>();
  private workspaceConfigs: Config[] = [];
  private shownConfigs = new Set<string>();
  private timer: NodeJS.Timeout | undefined;
  private refreshedAt = 0;

  constructor(
    private readonly connection: Connection,
    private readonly project: EditorProject,
  ) {}

  markStale(uri: string): void {
    if (HISTORY.test(uri)) return;
    this.stale.add(uri);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.flush(), SETTLE_MS);
  }

  diskChanged(): void {
    this.refreshedAt = 0;
    this.timer ??= setTimeout(() => this.flush(), SETTLE_MS);
  }

  showClosed(path: string, diagnostics: Diagnostic[]): void {
    const before = this.shown.get(path);
    const json = JSON.stringify(diagnostics);
    if (before ? before.json === json : diagnostics.length === 0) return;
    const uri = before?.uri ?? uriOf(path);
    if (diagnostics.length > 0) this.shown.set(path, { uri, json });
    else this.shown.delete(path);
    this.connection.sendDiagnostics({ uri, diagnostics });
  }

  showConfigs(configs: Config[]): void {
    this.workspaceConfigs = configs.filter(({ problems }) => problems.length > 0);
    this.publishConfigs();
  }

  private flush(): void {
    if (Date.now() - this.refreshedAt > REFRESH_MS) {
      this.project.refresh();
      this.refreshedAt = Date.now();
    }
    clearTimeout(this.timer);
    this.timer = undefined;
    // One document at a time, so that a keystroke need not wait for all that depend on the last one.
    const [uri] = this.stale;
    if (uri === undefined) return;
    this.stale.delete(uri);
    this.publish(uri);
    this.publishConfigs();
    if (this.stale.size > 0) this.timer = setTimeout(() => this.flush());
  }

  private publish(uri: string): void {
    let view: View | undefined;
    let diagnostics: Diagnostic[];
    try {
      view = this.project.viewOf(uri);
      diagnostics = view ? diagnosticsOf(view, this.project) : [];
    } catch (error) {
      logError(this.connection, error);
      diagnostics = [crashDiagnostic(error)];
    }
    if (view?.config?.problems.length) this.brokenConfigs.set(uri, view.config);
    else this.brokenConfigs.delete(uri);

    const path = this.project.pathOfOpen(uri);
    if (path === undefined) return;
    const before = this.shown.get(path);
    // The editor may spell a file's URI in another way than we did while it was closed.
    if (before && before.uri !== uri) this.connection.sendDiagnostics({ uri: before.uri, diagnostics: [] });
    const isOurs = view?.analysis !== undefined || diagnostics.length > 0;
    if (isOurs) this.shown.set(path, { uri });
    else this.shown.delete(path);
    if (isOurs || before) this.connection.sendDiagnostics({ uri, version: view?.document.version, diagnostics });
  }

  /** A config's errors are shown while it governs the workspace or an open document, whether or not it is open itself. */
  private publishConfigs(): void {
    const broken = [...this.workspaceConfigs, ...this.brokenConfigs.values()];
    const configs = new Map(broken.map((config) => [this.project.identify(config.file.path).uri, config]));
    for (const uri of this.shownConfigs)
      if (!configs.has(uri)) this.connection.sendDiagnostics({ uri, diagnostics: [] });
    for (const [uri, config] of configs)
      this.connection.sendDiagnostics({ uri, diagnostics: configDiagnostics(config) });
    this.shownConfigs = new Set(configs.keys());
  }
}
