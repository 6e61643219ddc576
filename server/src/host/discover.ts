import { type Dirent, existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { relative } from "node:path";
import ignore, { type Ignore } from "ignore";
import { mayBeClaimed } from "../formats/index.ts";
import { NEVER_ENTERED } from "../formats/paths.ts";
import type { Config } from "./config.ts";
import type { Dependencies } from "./dependencies.ts";
import { explainRefusal, UnreadableFile } from "./errors.ts";
import { CONFIG_NAME, foldersAbove, pathIn, relativePath, sourcePath } from "./paths.ts";
import type { Workspace } from "./workspace.ts";

export interface Discovery {
  /** By their paths alone: a format may still turn one down when it sees the text. */
  files: string[];
  /** For a file that was reached through a link: its other paths that come first, the real one foremost. */
  twins: Map<string, string[]>;
  /** Folders that could not be listed, and so may hide prompts. */
  refused: UnreadableFile[];
  configs: Set<Config>;
}

interface Search {
  isWanted?(path: string): boolean;
  /** Collects the folders, configs and ignore files that decide what is found. */
  dependencies?: Dependencies;
}

/** One `.gitignore`. */
interface Layer {
  folder: string;
  patterns: Ignore;
}

/** Finds the prompts below a folder, or the files that `isWanted`. What git ignores or the config excludes is left out. */
export function discover(root: string, workspace: Workspace, isWanted?: (path: string) => boolean): Discovery {
  const found = emptyDiscovery();
  Array.from(discovering(root, workspace, found, { isWanted }));
  return found;
}

export function emptyDiscovery(): Discovery {
  return { files: [], twins: new Map(), refused: [], configs: new Set() };
}

/** Fills `found`, with a pause before each folder. */
export function* discovering(root: string, workspace: Workspace, found: Discovery, search: Search): Generator<void> {
  const { isWanted, dependencies } = search;
  const links = new Map<string, string[]>();
  const realRoot = realpathSync(root);
  const followed = new Set<string>();

  function* walk(folder: string, outer: Layer[], isLinked: boolean): Generator<void> {
    yield;
    if (dependencies) workspace.watchFolder(folder, dependencies);
    let entries: Dirent[];
    try {
      entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
    } catch (error) {
      found.refused.push(new UnreadableFile(folder, explainRefusal(error)));
      return;
    }
    const names = entries.map(({ name }) => name);
    // A Python environment goes by any name, and holds the sample crews of its packages.
    if (folder !== root && names.includes("pyvenv.cfg")) return;
    // The walk is here because the user or a deeper `.gitignore` asked, so a layer that ignores this folder has no say.
    const layers = outer.filter((layer) => !layer.patterns.ignores(`${relativePath(layer.folder, folder)}/`));
    layers.push(...layersIn(folder, workspace, names, dependencies));
    const config = workspace.configAbove(sourcePath(folder, CONFIG_NAME), dependencies);
    if (config) found.configs.add(config);

    for (const entry of entries) {
      if (NEVER_ENTERED.has(entry.name)) continue;
      const path = pathIn(folder, entry.name);
      const { isIncluded, isExcluded } = config?.forPath(path) ?? {};
      if (isExcluded) continue;
      const linked = entry.isSymbolicLink() ? linkedFolder(path) : undefined;
      if (entry.isDirectory() || linked) {
        if (!isIgnored(layers, path, "/") && (!linked || mayFollow(folder, linked)))
          yield* walk(path, layers, isLinked || linked !== undefined);
      } else if ((isWanted?.(path) ?? (isIncluded || mayBeClaimed(path))) && !isIgnored(layers, path, "")) {
        found.files.push(path);
        if ((isLinked || entry.isSymbolicLink()) && existsSync(path)) {
          const real = sourcePath(root, relative(realRoot, realpathSync(path)));
          links.set(real, [...(links.get(real) ?? []), path]);
        }
      }
    }
  }

  /** Agent folders are often links to a shared one. A link upward, or a second one to a folder, would never end. */
  function mayFollow(folder: string, target: string): boolean {
    const here = realpathSync(folder);
    if (followed.has(target) || [here, ...foldersAbove(here)].includes(target)) return false;
    followed.add(target);
    return true;
  }

  yield* walk(root, layersAbove(root, workspace, dependencies), false);
  const files = new Set(found.files);
  for (const [real, paths] of links)
    for (const [index, path] of paths.entries())
      found.twins.set(path, [...(files.has(real) ? [real] : []), ...paths.slice(0, index)]);
}

/** The real folder behind a link. Undefined for a link to a file, and for a broken one. */
function linkedFolder(link: string): string | undefined {
  try {
    return statSync(link).isDirectory() ? realpathSync(link) : undefined;
  } catch {
    return undefined;
  }
}

/** From the top of the repository down to the folder above `root`. Outside a repository there are none. */
function layersAbove(root: string, workspace: Workspace, dependencies?: Dependencies): Layer[] {
  const folders = [root, ...foldersAbove(root)];
  const top = folders.findIndex((folder) => existsSync(sourcePath(folder, ".git")));
  return folders
    .slice(1, top + 1)
    .reverse()
    .flatMap((folder) => layersIn(folder, workspace, [".git", ".gitignore"], dependencies));
}

function layersIn(folder: string, workspace: Workspace, names: string[], dependencies?: Dependencies): Layer[] {
  const lists = [names.includes(".git") && ".git/info/exclude", names.includes(".gitignore") && ".gitignore"];
  return lists.flatMap((name) => {
    if (!name) return [];
    dependencies?.paths.add(sourcePath(folder, name));
    const file = workspace.saved(sourcePath(folder, name));
    if (file instanceof UnreadableFile) return [];
    const patterns = ignore({ ignorecase: process.platform !== "linux", allowRelativePaths: true }).add(file.text);
    return [{ folder, patterns }];
  });
}

/** The deepest `.gitignore` that mentions the path decides. */
function isIgnored(layers: Layer[], path: string, suffix: "/" | ""): boolean {
  const verdicts = layers.map(({ folder, patterns }) => patterns.test(relativePath(folder, path) + suffix));
  return verdicts.findLast(({ ignored, unignored }) => ignored || unignored)?.ignored ?? false;
}
