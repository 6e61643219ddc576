import { fileURLToPath, pathToFileURL } from "node:url";
import type { Location, Range as LspRange } from "vscode-languageserver";
import type { TextDocument } from "vscode-languageserver-textdocument";
import type { Config } from "../host/config.ts";
import { Change, Dependencies } from "../host/dependencies.ts";
import { CONFIG_NAME, sourcePath } from "../host/paths.ts";
import { Workspace } from "../host/workspace.ts";
import { positionFinder } from "../language/positions.ts";
import { remember } from "../language/remember.ts";
import type { Range, SourceFile, Span } from "../language/span.ts";
import { type Analysis, analyse } from "../lint/analyse.ts";
import { ALONE, claimOf, type Surroundings } from "../lint/surroundings.ts";

/** An open document, as it stands now. */
export interface View {
  document: TextDocument;
  surroundings: Surroundings;
  /** The config that governs it, or that it is. */
  config?: Config;
  /** Absent when the document is none of our business. */
  analysis?: Analysis;
}

interface Open {
  document: TextDocument;
  /** The document's URI, when it is no file on disk. */
  path: string;
  dependencies: Dependencies;
  view?: View;
}

interface Listener {
  /** An open document whose findings may have changed. */
  onStale(uri: string): void;
  onEdit(path: string): void;
  onDiskChange(path: string): void;
}

const finderOf = remember(({ text }: SourceFile) => positionFinder(text));

export function rangeIn(file: SourceFile, { start, end }: Range): LspRange {
  const positionOf = finderOf(file);
  const [from, to] = [positionOf(start), positionOf(end)];
  return {
    start: { line: from.line - 1, character: from.column - 1 },
    end: { line: to.line - 1, character: to.column - 1 },
  };
}

/** The open documents over the files on disk. It knows which documents a change concerns, and analyses on demand. */
export class EditorProject {
  /** Its config governs the documents that are no files. */
  root: string | undefined;
  readonly workspace = new Workspace();
  private readonly open = new Map<string, Open>();

  constructor(private readonly listener: Listener) {}

  /** Those of the open documents. */
  get dependencies(): Dependencies[] {
    return [...this.open.values()].map(({ dependencies }) => dependencies);
  }

  update(document: TextDocument): void {
    const { uri } = document;
    const { path = pathOf(uri) ?? uri, dependencies = new Dependencies() } = this.open.get(uri) ?? {};
    this.open.set(uri, { document, path, dependencies });
    this.listener.onStale(uri);
    this.setText(path, document.getText());
  }

  close(uri: string): void {
    const path = this.pathOfOpen(uri);
    if (path === undefined) return;
    this.open.delete(uri);
    this.listener.onStale(uri);
    this.setText(path, undefined);
  }

  /** Looks for changes on disk in what the open documents depend on. */
  refresh(): void {
    for (const path of this.workspace.refresh(this.dependencies)) this.noteChange(path);
  }

  /** For a file or folder that has changed on disk. */
  noteChange(path: string): void {
    this.invalidate(path);
    this.listener.onDiskChange(path);
  }

  /** The disk as it is at this moment, under the open documents. For files that nothing here watches. */
  snapshot(): Workspace {
    const workspace = new Workspace();
    for (const { path, document } of this.open.values()) workspace.setUnsaved(path, document.getText());
    return workspace;
  }

  pathOfOpen(uri: string): string | undefined {
    return this.open.get(uri)?.path;
  }

  isOpen(path: string): boolean {
    return [...this.open.values()].some((open) => open.path === path);
  }

  viewOf(uri: string): View | undefined {
    const open = this.open.get(uri);
    if (open) open.view ??= this.look(open);
    return open?.view;
  }

  /** The surroundings of a file that the document at `uri` leads to. A change in them makes that document stale. */
  surroundingsFor(uri: string, path: string): Surroundings {
    return this.workspace.surroundingsOf(path, this.open.get(uri)?.dependencies);
  }

  /** The URI that the editor itself uses for the file, and its version there. */
  identify(path: string): { uri: string; version: number | null } {
    const document = [...this.open.values()].find((open) => open.path === path)?.document;
    return { uri: document?.uri ?? uriOf(path), version: document?.version ?? null };
  }

  locate({ analysis, surroundings }: View, span: Span): Location {
    const file = span.file === analysis?.file.path ? analysis.file : surroundings.neighbours.read(span.file);
    return { uri: this.identify(span.file).uri, range: rangeIn(file ?? { path: span.file, text: "" }, span) };
  }

  private look(open: Open): View {
    const { document, path } = open;
    open.dependencies = new Dependencies();
    const isOnDisk = path !== document.uri;
    const anchor = isOnDisk ? path : this.root && sourcePath(this.root, "untitled");
    const around = anchor ? this.workspace.surroundingsOf(anchor, open.dependencies) : ALONE;
    const surroundings = isOnDisk ? around : { ...ALONE, config: { ...around.config, isIncluded: false } };
    const file = { path, text: document.getText() };
    const isPrompt = document.languageId === "rolechain" || claimOf(file, surroundings) !== undefined;
    const config =
      anchor && (isPrompt || path.endsWith(`/${CONFIG_NAME}`)) ? this.workspace.configAbove(anchor) : undefined;
    return { document, surroundings, config, analysis: isPrompt ? analyse(file, surroundings) : undefined };
  }

  private setText(path: string, text: string | undefined): void {
    if (!this.workspace.setUnsaved(path, text)) return;
    this.invalidate(path);
    this.listener.onEdit(path);
  }

  private invalidate(path: string): void {
    const change = new Change([path]);
    for (const [uri, open] of this.open) {
      if (!change.concerns(open.dependencies)) continue;
      open.view = undefined;
      this.listener.onStale(uri);
    }
  }
}

export function uriOf(path: string): string {
  return pathToFileURL(path).href;
}

/** Undefined for a URI that names no file on this machine. */
export function pathOf(uri: string): string | undefined {
  try {
    return sourcePath(fileURLToPath(uri));
  } catch {
    return undefined;
  }
}
