import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { t } from "@vscode/l10n";
import { foldersAbove, UsageError } from "#host";
import { runsFolder } from "./folder.ts";
import { Journal } from "./index.ts";

const DEEPEST = 3;

/** The project that holds the run: around the working folder, or below it, where a prompt with no project keeps runs. */
export function rootOfRun(id: string, dir = "."): string {
  const holds = (root: string): boolean => new Journal(root).has(id);
  return rootsAround(dir).find(holds) ?? rootsBelow(resolve(dir)).find(holds) ?? resolve(dir);
}

export function rootsWithRuns(dir = "."): string[] {
  const [nearest] = rootsAround(dir);
  return nearest ? [nearest] : rootsBelow(resolve(dir));
}

function rootsAround(dir: string): string[] {
  if (!existsSync(dir)) throw new UsageError(t("There is no folder {0}. Check the path after --dir.", dir));
  return [resolve(dir), ...foldersAbove(resolve(dir))].filter(hasRuns);
}

function rootsBelow(folder: string, depth = 1): string[] {
  return subfolders(folder).flatMap((path) => [
    ...(hasRuns(path) ? [path] : []),
    ...(depth < DEEPEST ? rootsBelow(path, depth + 1) : []),
  ]);
}

function subfolders(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isDirectory() && entry.name !== "node_modules" && entry.name !== ".git")
      .map(({ name }) => join(folder, name));
  } catch {
    // A run in an unreadable folder could not be opened anyway.
    return [];
  }
}

function hasRuns(root: string): boolean {
  return existsSync(runsFolder(root));
}
