import { readdirSync, type Stats, statSync } from "node:fs";
import { dirname } from "node:path";
import type { Neighbours } from "../formats/format.ts";
import { remember } from "../language/remember.ts";
import type { SourceFile } from "../language/span.ts";
import { DEFAULT_CONFIG, type Surroundings } from "../lint/surroundings.ts";
import { brokenConfig, type Config, parseConfig } from "./config.ts";
import { UnreadableFile } from "./errors.ts";
import { CONFIG_NAME, foldersAbove, pathIn } from "./paths.ts";
import { readSource, type SavedFile } from "./read.ts";

interface CachedPath {
  /** Changes whenever the file or folder does. Empty when there is none. */
  stamp: string;
  file?: SavedFile | UnreadableFile;
  /** For a folder: its files by extension. */
  batches?: Map<string, SourceFile[]>;
  listing?: Listing;
}

interface Listing {
  files: string[];
  folders: string[];
}

/** Something worked out from many files, and what it looked at. */
interface Derived {
  result: unknown;
  consulted: Set<string>;
}

/** The files on disk, each read once, under an editor's unsaved text. An unchanged file stays the same object. */
export class Workspace {
  private readonly entries = new Map<string, CachedPath>();
  private readonly unsaved = new Map<string, SourceFile>();
  private readonly derived = new Map<string, Derived>();
  /** The config paths of the last folder, cached because files are linted folder by folder. */
  private latest = { folder: "", configPaths: [] as string[] };

  /** The file as it is on disk, or why it cannot be read. */
  saved(path: string): SavedFile | UnreadableFile {
    const found = this.entries.has(path) ? undefined : statPath(path);
    const entry = this.entryAt(path, found?.stamp);
    try {
      entry.file ??= readSource(path, found?.stats);
    } catch (error) {
      if (!(error instanceof UnreadableFile)) throw error;
      entry.file = error;
    }
    return entry.file;
  }

  /** `consulted` collects every file and folder that the findings come to depend on. */
  surroundingsOf(path: string, consulted?: Set<string>): Surroundings {
    return {
      config: this.configAbove(path, consulted)?.forPath(path) ?? DEFAULT_CONFIG,
      neighbours: this.neighbours(consulted),
    };
  }

  /** The nearest config. Those further up play no part. */
  configAbove(path: string, consulted?: Set<string>): Config | undefined {
    if (dirname(path) !== this.latest.folder)
      this.latest = { folder: dirname(path), configPaths: configPathsAbove(path) };
    for (const candidate of this.latest.configPaths) {
      consulted?.add(candidate);
      const file = this.current(candidate);
      if (file) return configOf(file);
    }
    return undefined;
  }

  /** Lays an editor's text over the file, or with no text takes it away. */
  setUnsaved(path: string, text: string | undefined): void {
    if (this.unsaved.get(path)?.text === text) return;
    if (text === undefined) this.unsaved.delete(path);
    else this.unsaved.set(path, { path, text });
    this.dropWhatDependsOn(path);
  }

  /** Forgets a file or folder if it has changed on disk, and says whether it has. */
  recheck(path: string): boolean {
    if (this.entries.get(path)?.stamp === statPath(path).stamp) return false;
    this.forget(path);
    return true;
  }

  forget(path: string): void {
    this.entries.delete(path);
    this.dropWhatDependsOn(path);
  }

  /** Names what has changed on disk, and lets go of all that was not `consulted`. */
  refresh(consulted: Set<string>): string[] {
    for (const path of this.entries.keys()) if (!isConsulted(path, consulted)) this.forget(path);
    return [...this.entries.keys()].filter((path) => this.recheck(path));
  }

  private neighbours(consulted: Set<string> | undefined): Neighbours {
    const noted = (path: string): string => {
      consulted?.add(path);
      return path;
    };
    return {
      read: (path) => {
        const file = this.current(noted(path));
        return file instanceof UnreadableFile ? undefined : file;
      },
      readAll: (folder, extension) => {
        noted(everyFileIn(folder));
        return this.batch(noted(folder), extension);
      },
      foldersIn: (folder) => this.listing(noted(folder)).folders,
      filesIn: (folder) => this.listing(noted(folder)).files,
      exists: (path) => this.entryAt(noted(path)).stamp !== "" || this.unsaved.has(path),
      shared: <Result>(key: string, derive: (neighbours: Neighbours) => Result): Result => {
        const derived = this.derived.get(key) ?? this.derive(key, derive);
        if (consulted) for (const path of derived.consulted) consulted.add(path);
        return derived.result as Result;
      },
    };
  }

  private derive(key: string, derive: (neighbours: Neighbours) => unknown): Derived {
    const consulted = new Set<string>();
    const derived = { result: derive(this.neighbours(consulted)), consulted };
    this.derived.set(key, derived);
    return derived;
  }

  private dropWhatDependsOn(path: string): void {
    this.entries.get(dirname(path))?.batches?.clear();
    for (const [key, { consulted }] of this.derived) if (isConsulted(path, consulted)) this.derived.delete(key);
  }

  private batch(folder: string, extension: string): SourceFile[] {
    const entry = this.entryAt(folder);
    entry.batches ??= new Map();
    const known = entry.batches.get(extension);
    if (known) return known;
    const paths = new Set([
      ...this.listing(folder).files,
      ...[...this.unsaved.keys()].filter((path) => dirname(path) === folder),
    ]);
    const files = [...paths]
      .filter((path) => path.endsWith(extension))
      .sort()
      .flatMap((path) => this.current(path) ?? [])
      .filter((file): file is SourceFile => !(file instanceof UnreadableFile));
    entry.batches.set(extension, files);
    return files;
  }

  private listing(folder: string): Listing {
    const entry = this.entryAt(folder);
    entry.listing ??= list(folder);
    return entry.listing;
  }

  private current(path: string): SourceFile | UnreadableFile | undefined {
    return this.unsaved.get(path) ?? (this.entryAt(path).stamp === "" ? undefined : this.saved(path));
  }

  private entryAt(path: string, stamp?: string): CachedPath {
    let entry = this.entries.get(path);
    if (!entry) {
      entry = { stamp: stamp ?? statPath(path).stamp };
      this.entries.set(path, entry);
    }
    return entry;
  }
}

export function isConsulted(path: string, consulted: Set<string>): boolean {
  return consulted.has(path) || consulted.has(everyFileIn(dirname(path)));
}

/** Stands for the text of each file in a folder. The folder's own path stands only for its list of names. */
function everyFileIn(folder: string): string {
  return `${folder}/*`;
}

function configPathsAbove(path: string): string[] {
  return foldersAbove(path).map((folder) => pathIn(folder, CONFIG_NAME));
}

const configOf = remember((file: SourceFile | UnreadableFile): Config => {
  if (!(file instanceof UnreadableFile)) return parseConfig(file);
  const { path, message } = file;
  return brokenConfig({ path, text: "" }, [{ span: { file: path, start: 0, end: 0 }, message }]);
});

function statPath(path: string): { stamp: string; stats?: Stats } {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    return { stamp: stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : "", stats };
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    return { stamp: code === "ENOTDIR" ? "" : code };
  }
}

/** A link counts as a file, so that no reader can be led round a loop. */
function list(folder: string): Listing {
  const listing: Listing = { files: [], folders: [] };
  try {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      listing[entry.isDirectory() ? "folders" : "files"].push(`${folder}/${entry.name}`);
    }
  } catch {
    // A folder that is absent or closed to us holds no neighbours.
  }
  return listing;
}
