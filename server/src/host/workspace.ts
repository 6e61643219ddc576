import { dirname } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Neighbours } from "../formats/format.ts";
import { remember } from "../language/remember.ts";
import type { SourceFile } from "../language/span.ts";
import { DEFAULT_CONFIG, type Surroundings } from "../lint/surroundings.ts";
import { brokenConfig, type Config, parseConfig } from "./config.ts";
import { Change, Dependencies, merged } from "./dependencies.ts";
import { type Listing, list, statPath } from "./disk.ts";
import { UnreadableFile } from "./errors.ts";
import { CONFIG_NAME, foldersAbove, pathIn } from "./paths.ts";
import { readSource, type SavedFile } from "./read.ts";

interface CachedPath {
  stamp: string;
  file?: SavedFile | UnreadableFile;
  /** For a folder: its files by extension. */
  batches?: Map<string, SourceFile[]>;
  listing?: Listing;
}

/** Something worked out from many files, and what it looked at. */
interface Derived {
  result: unknown;
  dependencies: Dependencies;
}

/** The files on disk, each read once, under an editor's unsaved text. An unchanged file stays the same object. */
export class Workspace {
  private readonly entries = new Map<string, CachedPath>();
  private readonly unsaved = new Map<string, SourceFile>();
  /** Open in the editor, and deleted from the disk since. For the other files they are gone. */
  private readonly deleted = new Set<string>();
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

  /** `dependencies` collect every file and folder that the findings come to depend on. */
  surroundingsOf(path: string, dependencies?: Dependencies): Surroundings {
    return {
      config: this.configAbove(path, dependencies)?.forPath(path) ?? DEFAULT_CONFIG,
      neighbours: this.neighbours(dependencies),
    };
  }

  /** The nearest config. Those further up play no part. */
  configAbove(path: string, dependencies?: Dependencies): Config | undefined {
    if (dirname(path) !== this.latest.folder)
      this.latest = { folder: dirname(path), configPaths: configPathsAbove(path) };
    for (const candidate of this.latest.configPaths) {
      dependencies?.paths.add(candidate);
      const file = this.current(candidate);
      if (file) return configOf(file);
    }
    return undefined;
  }

  /** Lays an editor's text over the file, or with no text takes it away. Says whether the file now reads differently. */
  setUnsaved(path: string, text: string | undefined): boolean {
    const before = this.textOf(path);
    if (text === undefined) {
      this.unsaved.delete(path);
      this.deleted.delete(path);
    } else this.unsaved.set(path, { path, text });
    if (this.textOf(path) === before) return false;
    this.dropWhatDependsOn([path]);
    return true;
  }

  /** Makes a result depend on the names in a folder. */
  watchFolder(folder: string, dependencies: Dependencies): void {
    this.neighbours(dependencies).filesIn(folder);
  }

  /** Stops trusting the times of a file and its folder, as two changes may fall within one tick of the clock. */
  doubt(path: string): void {
    for (const entry of [this.entries.get(path), this.entries.get(dirname(path))]) if (entry?.stamp) entry.stamp = "?";
  }

  /** Forgets a file or folder if what is known of it has changed on disk, and says whether it has. */
  recheck(path: string): boolean {
    const entry = this.entries.get(path);
    if (!entry) return false;
    const { stamp } = statPath(path);
    if (stamp === entry.stamp) return false;
    // A folder's time moves with each temporary file, and that of `.git` with each command.
    const isAlike =
      stamp && entry.stamp && !entry.file && (!entry.listing || isDeepStrictEqual(entry.listing, list(path)));
    if (isAlike) {
      entry.stamp = stamp;
      return false;
    }
    this.forget(path);
    if (this.unsaved.has(path)) {
      this.entries.set(path, { stamp });
      if (stamp === "") this.deleted.add(path);
      else this.deleted.delete(path);
    }
    return true;
  }

  forget(path: string): void {
    this.entries.delete(path);
    this.dropWhatDependsOn([path]);
  }

  /** Of all that these depend on, names what has changed on disk. */
  refresh(dependencies: Dependencies[]): string[] {
    const { paths, contents } = merged(dependencies);
    for (const folder of contents) for (const path of this.entries.get(folder)?.listing?.files ?? []) paths.add(path);
    return [...paths].filter((path) => this.recheck(path));
  }

  /** Lets go of all that these do not depend on, and names the rest. */
  keepOnly(dependencies: Dependencies[]): string[] {
    const { paths, contents } = merged(dependencies);
    const unused = [...this.entries.keys()].filter(
      (path) => !paths.has(path) && !contents.has(dirname(path)) && !this.unsaved.has(path),
    );
    for (const path of unused) this.entries.delete(path);
    this.dropWhatDependsOn(unused);
    return [...this.entries.keys()];
  }

  private neighbours(dependencies: Dependencies | undefined): Neighbours {
    const noted = (path: string): string => {
      dependencies?.paths.add(path);
      return path;
    };
    return {
      read: (path) => {
        const file = this.current(noted(path));
        return file instanceof UnreadableFile ? undefined : file;
      },
      readAll: (folder, extension) => {
        dependencies?.contents.add(folder);
        return this.batch(noted(folder), extension);
      },
      foldersIn: (folder) => this.listing(noted(folder)).folders,
      filesIn: (folder) => this.listing(noted(folder)).files,
      exists: (path) => this.entryAt(noted(path)).stamp !== "" || this.overlay(path) !== undefined,
      shared: <Result>(key: string, derive: (neighbours: Neighbours) => Result): Result => {
        const derived = this.derived.get(key) ?? this.derive(key, derive);
        dependencies?.shared.add(derived.dependencies);
        return derived.result as Result;
      },
    };
  }

  private derive(key: string, derive: (neighbours: Neighbours) => unknown): Derived {
    const dependencies = new Dependencies();
    const derived = { result: derive(this.neighbours(dependencies)), dependencies };
    this.derived.set(key, derived);
    return derived;
  }

  private dropWhatDependsOn(paths: string[]): void {
    for (const path of paths) this.entries.get(dirname(path))?.batches?.clear();
    const change = new Change(paths);
    for (const [key, { dependencies }] of this.derived) if (change.concerns(dependencies)) this.derived.delete(key);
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

  private overlay(path: string): SourceFile | undefined {
    return this.deleted.has(path) ? undefined : this.unsaved.get(path);
  }

  private textOf(path: string): string | undefined {
    const file = this.current(path);
    return file instanceof UnreadableFile ? undefined : file?.text;
  }

  private current(path: string): SourceFile | UnreadableFile | undefined {
    return this.overlay(path) ?? (this.entryAt(path).stamp === "" ? undefined : this.saved(path));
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

function configPathsAbove(path: string): string[] {
  return foldersAbove(path).map((folder) => pathIn(folder, CONFIG_NAME));
}

const configOf = remember((file: SourceFile | UnreadableFile): Config => {
  if (!(file instanceof UnreadableFile)) return parseConfig(file);
  const { path, message } = file;
  return brokenConfig({ path, text: "" }, [{ span: { file: path, start: 0, end: 0 }, message }]);
});
