import { lstatSync, statSync } from "node:fs";
import { sep } from "node:path";
import { t } from "@vscode/l10n";
import picomatch from "picomatch";
import { isClaimedUnread } from "../formats/index.ts";
import { positionFinder } from "../language/positions.ts";
import { claimOf } from "../lint/surroundings.ts";
import type { Config } from "./config.ts";
import type { Dependencies } from "./dependencies.ts";
import { type Discovery, discover } from "./discover.ts";
import { UnreadableFile, UsageError } from "./errors.ts";
import { relativePath, shownPath, sourcePath } from "./paths.ts";
import { readStandardInput, type SavedFile } from "./read.ts";
import type { Workspace } from "./workspace.ts";

/** A file to lint, or the reason why it cannot be. */
export type LintTarget = SavedFile | UnreadableFile;

/** Each file once, in the order given. A file that is named, or matches a pattern, is read; a folder gives those that a format claims. */
export async function findTargets(names: string[], workspace: Workspace): Promise<LintTarget[]> {
  const targets = new Map<string, LintTarget>();
  const paths = names.map((name) => sourcePath(name));
  for (const name of names) for (const target of await targetsAt(name, workspace)) targets.set(target.path, target);
  const [first] = targets.values();
  if (!first) {
    const hint = t(
      'What git ignores is left out. Name a file, or list your prompts under "include" in .rolechain.json.',
    );
    throw new UsageError(`${t("No role file, agent, command or skill was found in {0}", paths.join(", "))}\n${hint}`);
  }
  if (first instanceof UnreadableFile && !paths.some(exists))
    throw new UnreadableFile(shownPath(first.path), first.message);
  requireValidConfigs([...targets.keys()].map((path) => workspace.configAbove(path)));
  return [...targets.values()];
}

export async function inputTarget(name: string, workspace: Workspace): Promise<LintTarget> {
  const path = sourcePath(name);
  requireValidConfigs([workspace.configAbove(path)]);
  return readStandardInput(path).catch((error: unknown) => {
    if (error instanceof UnreadableFile) return error;
    throw error;
  });
}

/** Linting by a config that cannot be understood would pass or fail a build for the wrong reasons. */
export function requireValidConfigs(configs: Iterable<Config | undefined>): void {
  const lines = [...new Set(configs)].flatMap((config) => {
    if (!config?.problems.length) return [];
    const positionOf = positionFinder(config.file.text);
    return config.problems.map(({ span, message }) => {
      const { line, column } = positionOf(span.start);
      return `${shownPath(span.file)}:${line}:${column}: ${message}`;
    });
  });
  if (lines.length > 0) throw new UsageError(lines.join("\n"));
}

async function targetsAt(name: string, workspace: Workspace): Promise<LintTarget[]> {
  const path = sourcePath(name);
  if (isFolder(path)) return targetsBelow(path, workspace);
  if (!/[*?{]/.test(name) || exists(path)) return [workspace.saved(path)];
  // The shells of Windows hand a pattern over as it is.
  const { base, glob } = picomatch.scan(name.replaceAll(sep, "/"));
  const [folder, matches] = [sourcePath(base), picomatch(glob, { dot: true })];
  const isWanted = (file: string): boolean => matches(relativePath(folder, file));
  const found = isFolder(folder) ? await targetsBelow(folder, workspace, isWanted) : [];
  return found.length > 0 ? found : [workspace.saved(path)];
}

async function targetsBelow(
  folder: string,
  workspace: Workspace,
  isWanted?: (path: string) => boolean,
): Promise<LintTarget[]> {
  const found = discover(folder, workspace, isWanted);
  requireValidConfigs(found.configs);
  const paths = found.files.filter((path) =>
    isWanted ? !found.twins.get(path)?.length : isTarget(path, found, workspace),
  );
  return [...paths.map((path) => workspace.saved(path)), ...found.refused];
}

/** A skill that is linked into several folders is linted once, where it really lies if it is read there. */
export function isTarget(
  path: string,
  { twins }: Discovery,
  workspace: Workspace,
  dependencies?: Dependencies,
): boolean {
  const paths = [...(twins.get(path) ?? []), path];
  return paths.find((each) => isPrompt(each, workspace, dependencies)) === path;
}

function isPrompt(path: string, workspace: Workspace, dependencies?: Dependencies): boolean {
  dependencies?.paths.add(path);
  const target = workspace.saved(path);
  const surroundings = workspace.surroundingsOf(path, dependencies);
  if (!(target instanceof UnreadableFile)) return claimOf(target, surroundings) !== undefined;
  return surroundings.config.isIncluded || isClaimedUnread(target.path, surroundings.neighbours);
}

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** True of a broken link too. */
export function exists(path: string): boolean {
  try {
    return lstatSync(path) !== undefined;
  } catch {
    return false;
  }
}
