import { isWithin } from "../formats/paths.ts";
import type { Config } from "../host/config.ts";
import { type Change, Dependencies } from "../host/dependencies.ts";
import { type Discovery, discovering, emptyDiscovery } from "../host/discover.ts";
import { UnreadableFile } from "../host/errors.ts";
import { CONFIG_NAME, sourcePath } from "../host/paths.ts";
import { exists, isFolder, isTarget, type LintTarget } from "../host/targets.ts";
import type { Workspace } from "../host/workspace.ts";

interface Root {
  found: Discovery;
  paths: Set<string>;
  dependencies: Dependencies;
  isStale: boolean;
}

/** Past these a folder is no project, but a home folder or a disk. */
export const MOST_FILES = 10_000;
export const MOST_FOLDERS = 20_000;

/** The files that `rolechain lint` would read in the workspace's folders, and those there that the person chose. */
export class WorkspaceFiles {
  private roots = new Map<string, Root>();
  private chosen = new Set<string>();
  /** The list of paths may have changed. */
  isStale = false;

  constructor(
    private readonly workspace: Workspace,
    private readonly onTooLarge: (folder: string) => void,
  ) {}

  get dependencies(): Dependencies[] {
    return [...this.roots.values()].map(({ dependencies }) => dependencies);
  }

  get configs(): Config[] {
    return [...this.roots.values()].flatMap(({ found }) => [...found.configs]);
  }

  setFolders(folders: string[]): void {
    this.roots = new Map(folders.map((folder) => [folder, this.roots.get(folder) ?? emptyRoot(true)]));
    this.isStale = true;
  }

  /** Gives the paths whose choice has changed. */
  setChosen(paths: string[]): string[] {
    const [before, after] = [this.chosen, new Set(paths)];
    this.chosen = after;
    this.isStale = true;
    return [...before, ...after].filter((path) => before.has(path) !== after.has(path));
  }

  invalidate(change: Change): void {
    for (const root of this.roots.values()) if (change.concerns(root.dependencies)) root.isStale = this.isStale = true;
  }

  /** Every path that may be a prompt, with what is known of its other names, which decides whether it is linted. */
  *list(): Generator<void, Map<string, string>> {
    this.isStale = false;
    for (const [folder, root] of this.roots) if (root.isStale) Object.assign(root, yield* this.search(folder));
    const roots = [...this.roots];
    const chosen = [...this.chosen].filter((path) => roots.some(([folder]) => isWithin(path, folder)));
    return new Map([
      ...chosen.map((path): [string, string] => [path, ""]),
      ...roots.flatMap(([, { found, paths }]) =>
        [...paths].map((path): [string, string] => [path, found.twins.get(path)?.join() ?? ""]),
      ),
    ]);
  }

  /** Undefined when it is no prompt after all. */
  target(path: string, dependencies: Dependencies): LintTarget | undefined {
    dependencies.paths.add(path);
    const found = [...this.roots.values()].find(({ paths }) => paths.has(path))?.found;
    const target = found?.refused.find((folder) => folder.path === path) ?? this.workspace.saved(path);
    if (target instanceof UnreadableFile && !exists(path)) return undefined;
    if (this.chosen.has(path) || (target instanceof UnreadableFile && found?.refused.includes(target))) return target;
    return found && isTarget(path, found, this.workspace, dependencies) ? target : undefined;
  }

  private *search(folder: string): Generator<void, Root> {
    const root = emptyRoot(false);
    const { found, dependencies } = root;
    this.workspace.watchFolder(folder, dependencies);
    if (!isFolder(folder)) return root;
    let folders = 0;
    for (const _ of discovering(folder, this.workspace, found, { dependencies })) {
      if (++folders > MOST_FOLDERS || found.files.length > MOST_FILES) return this.giveUp(folder);
      yield;
    }
    if (found.files.length > MOST_FILES) return this.giveUp(folder);
    return { ...root, paths: new Set([...found.files, ...found.refused.map(({ path }) => path)]) };
  }

  /** It is searched again when its config changes, which may exclude enough. */
  private giveUp(folder: string): Root {
    const root = emptyRoot(false);
    this.workspace.configAbove(sourcePath(folder, CONFIG_NAME), root.dependencies);
    this.onTooLarge(folder);
    return root;
  }
}

function emptyRoot(isStale: boolean): Root {
  return { found: emptyDiscovery(), paths: new Set(), dependencies: new Dependencies(), isStale };
}
