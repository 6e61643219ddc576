import { t } from "@vscode/l10n";
import { type Connection, type Diagnostic, MessageType, ShowMessageNotification } from "vscode-languageserver/node";
import { Change, Dependencies } from "../host/dependencies.ts";
import { UnreadableFile } from "../host/errors.ts";
import { analyse } from "../lint/analyse.ts";
import { Background } from "./background.ts";
import { crashDiagnostic, logError, toDiagnostic, unreadableDiagnostic } from "./diagnostics.ts";
import { DiskWatch } from "./disk-watch.ts";
import type { EditorProject } from "./project.ts";
import type { Publisher } from "./publisher.ts";
import { MOST_FILES, MOST_FOLDERS, WorkspaceFiles } from "./workspace-files.ts";

interface Checked {
  dependencies: Dependencies;
  /** It names an agent or a skill that a change to any file may bring into being. */
  hasUnknownName: boolean;
}

const UNKNOWN_NAMES = ["unknown-agent", "unknown-skill"];

/** Keeps the findings of the files that are not open true, in the pauses of typing. */
export class WorkspaceReport {
  readonly disk: DiskWatch;
  private readonly files: WorkspaceFiles;
  private readonly background: Background;
  private listed = new Map<string, string>();
  private readonly checked = new Map<string, Checked>();
  private readonly changed = new Set<string>();
  private readonly typed = new Set<string>();
  /** Typed in since they were last saved. */
  private readonly unsaved = new Set<string>();
  /** Those that name a changed file come before those that only share a project with it. */
  private readonly queue = { first: new Set<string>(), rest: new Set<string>() };

  constructor(
    private readonly connection: Connection,
    private readonly project: EditorProject,
    private readonly publisher: Publisher,
  ) {
    this.background = new Background(
      () => this.work(),
      (error) => logError(connection, error),
    );
    this.disk = new DiskWatch(project.workspace, () => this.background.wake());
    this.files = new WorkspaceFiles(project.workspace, (folder) =>
      connection.sendNotification(ShowMessageNotification.type, {
        type: MessageType.Warning,
        message: tooLargeMessage(folder),
      }),
    );
  }

  setFolders(folders: string[]): void {
    this.files.setFolders(folders);
    // The documents that the editor is about to open come first.
    this.background.giveWay();
    this.background.wake();
  }

  setChosen(paths: string[]): void {
    for (const path of this.files.setChosen(paths)) this.queue.first.add(path);
    this.background.wake();
  }

  /** Until it is saved, only the files that name it are checked again, and not the whole project at each pause. */
  noteTyping(path: string): void {
    this.typed.add(path);
    this.unsaved.add(path);
    this.background.giveWay();
    this.background.wake();
  }

  noteSaving(path: string): void {
    if (this.unsaved.delete(path)) this.noteChange(path);
    this.disk.lookSoon();
  }

  noteChange(path: string): void {
    this.changed.add(path);
    this.background.wake();
  }

  /** What the editor shows of a document that it has just closed. */
  takeOver(path: string): void {
    this.noteSaving(path);
    this.check(path);
  }

  private *work(): Generator<void> {
    for (;;) {
      if (this.disk.isDue) yield* this.disk.sweep(this.inUse(), (path) => this.project.noteChange(path));
      this.invalidate(this.changed, true);
      this.invalidate(this.typed, false);
      if (this.files.isStale) yield* this.relist();
      const [path] = this.queue.first.size > 0 ? this.queue.first : this.queue.rest;
      if (path !== undefined) this.check(path);
      else if (!this.disk.isDue && !this.files.isStale && this.changed.size + this.typed.size === 0) return;
      yield;
    }
  }

  private inUse(): Dependencies[] {
    const closed = [...this.checked.values()].map(({ dependencies }) => dependencies);
    return [...this.project.dependencies, ...this.files.dependencies, ...closed];
  }

  private invalidate(paths: Set<string>, isSaved: boolean): void {
    if (paths.size === 0) return;
    const change = new Change(paths);
    paths.clear();
    this.files.invalidate(change);
    for (const [path, { dependencies, hasUnknownName }] of this.checked) {
      if (!change.concerns(dependencies)) continue;
      if (hasUnknownName || change.concernsDirectly(dependencies)) this.queue.first.add(path);
      else if (isSaved) this.queue.rest.add(path);
    }
  }

  private *relist(): Generator<void> {
    const before = this.listed;
    this.listed = yield* this.files.list();
    for (const [path, twins] of this.listed) if (before.get(path) !== twins) this.queue.first.add(path);
    for (const path of before.keys()) if (!this.listed.has(path)) this.check(path);
    this.publisher.showConfigs(this.files.configs);
  }

  private check(path: string): void {
    this.queue.first.delete(path);
    this.queue.rest.delete(path);
    this.checked.delete(path);
    if (this.project.isOpen(path)) return;
    const checked = { dependencies: new Dependencies(), hasUnknownName: false };
    if (this.listed.has(path)) this.checked.set(path, checked);
    this.publisher.showClosed(path, this.listed.has(path) ? this.lint(path, checked) : []);
  }

  private lint(path: string, checked: Checked): Diagnostic[] {
    try {
      const target = this.files.target(path, checked.dependencies);
      const surroundings = this.project.workspace.surroundingsOf(path, checked.dependencies);
      if (!target || surroundings.config.isExcluded) return [];
      if (target instanceof UnreadableFile) return [unreadableDiagnostic(target.message)];
      const { reading, faults } = analyse(target, surroundings);
      for (const { definition } of reading.calls ?? [])
        if (definition) checked.dependencies.paths.add(definition.file.path);
      checked.hasUnknownName = faults.some(({ rule }) => UNKNOWN_NAMES.includes(rule));
      return faults.map((fault) => toDiagnostic(target, fault));
    } catch (error) {
      logError(this.connection, error);
      return [crashDiagnostic(error)];
    }
  }
}

function tooLargeMessage(folder: string): string {
  return t(
    'Rolechain checks only the open files of {0}, which has more than {1} files to read or {2} folders. Open a smaller folder, or list some under "exclude" in .rolechain.json.',
    folder,
    MOST_FILES,
    MOST_FOLDERS,
  );
}
