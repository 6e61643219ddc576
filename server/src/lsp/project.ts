import { fileURLToPath, pathToFileURL } from "node:url";
import type { Location, Range as LspRange } from "vscode-languageserver";
import type { TextDocument } from "vscode-languageserver-textdocument";
import type { Config } from "../host/config.ts";
import { CONFIG_NAME, sourcePath } from "../host/paths.ts";
import { isConsulted, Workspace } from "../host/workspace.ts";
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
  consulted: Set<string>;
  view?: View;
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
  private readonly workspace = new Workspace();
  private readonly open = new Map<string, Open>();

  /** `onStale` hears of each document whose findings may have changed. */
  constructor(private readonly onStale: (uri: string) => void) {}

  update(document: TextDocument): void {
    const { uri } = document;
    const path = this.open.get(uri)?.path ?? pathOf(uri) ?? uri;
    this.open.set(uri, { document, path, consulted: this.open.get(uri)?.consulted ?? new Set() });
    this.workspace.setUnsaved(path, document.getText());
    this.onStale(uri);
    this.invalidate([path]);
  }

  close(uri: string): void {
    const path = this.open.get(uri)?.path;
    if (path === undefined) return;
    this.open.delete(uri);
    this.workspace.setUnsaved(path, undefined);
    this.onStale(uri);
    this.invalidate([path]);
  }

  /** Looks for changes on disk, and lets go of the files that no open document needs. */
  refresh(): void {
    const needed = new Set([...this.open.values()].flatMap(({ consulted }) => [...consulted]));
    this.invalidate(this.workspace.refresh(needed));
  }

  viewOf(uri: string): View | undefined {
    const open = this.open.get(uri);
    if (open) open.view ??= this.look(open);
    return open?.view;
  }

  /** The surroundings of a file that the document at `uri` leads to. A change in them makes that document stale. */
  surroundingsFor(uri: string, path: string): Surroundings {
    return this.workspace.surroundingsOf(path, this.open.get(uri)?.consulted);
  }

  /** The URI that the editor itself uses for the file, and its version there. */
  identify(path: string): { uri: string; version: number | null } {
    const document = [...this.open.values()].find((open) => open.path === path)?.document;
    return { uri: document?.uri ?? pathToFileURL(path).href, version: document?.version ?? null };
  }

  locate({ analysis, surroundings }: View, span: Span): Location {
    const file = span.file === analysis?.file.path ? analysis.file : surroundings.neighbours.read(span.file);
    return { uri: this.identify(span.file).uri, range: rangeIn(file ?? { path: span.file, text: "" }, span) };
  }

  private look(open: Open): View {
    const { document, path } = open;
    open.consulted = new Set();
    const isOnDisk = path !== document.uri;
    const anchor = isOnDisk ? path : this.root && sourcePath(this.root, "untitled");
    const around = anchor ? this.workspace.surroundingsOf(anchor, open.consulted) : ALONE;
    const surroundings = isOnDisk ? around : { ...ALONE, config: { ...around.config, isIncluded: false } };
    const file = { path, text: document.getText() };
    const isPrompt = document.languageId === "rolechain" || claimOf(file, surroundings) !== undefined;
    const config =
      anchor && (isPrompt || path.endsWith(`/${CONFIG_NAME}`)) ? this.workspace.configAbove(anchor) : undefined;
    return { document, surroundings, config, analysis: isPrompt ? analyse(file, surroundings) : undefined };
  }

  private invalidate(paths: string[]): void {
    for (const [uri, open] of this.open) {
      if (!paths.some((path) => isConsulted(path, open.consulted))) continue;
      open.view = undefined;
      this.onStale(uri);
    }
  }
}

/** Undefined for a URI that names no file on this machine. */
export function pathOf(uri: string): string | undefined {
  try {
    return sourcePath(fileURLToPath(uri));
  } catch {
    return undefined;
  }
}
