// Paths in the compiler are absolute and have forward slashes, whatever the platform.

export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

export function fileNameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** The file name without its endings: `plan` for `plan.agent.md`. */
export function stemOf(path: string): string {
  return fileNameOf(path).replace(/(?:\.(?:agent|chatmode|prompt))?(?:\.(?:md|jsonc?))?$/i, "");
}

/** Other people's code, which is not the project's to mend. */
export const NEVER_ENTERED: ReadonlySet<string> = new Set(["node_modules", ".git", "vendor", "third_party"]);

/** The folders that hold `path`, nearest first. */
export function foldersOf(path: string): string[] {
  const folders: string[] = [];
  for (let folder = folderOf(path); folder !== ""; folder = folderOf(folder)) folders.push(folder);
  return folders;
}

/** Where a relative path leads from a folder. */
export function resolvePath(folder: string, relative: string): string {
  const steps = folder.split("/");
  for (const step of relative.split(/[/\\]/)) {
    if (step === "..") steps.splice(Math.max(1, steps.length - 1));
    else if (step !== "." && step !== "") steps.push(step);
  }
  return steps.join("/");
}

/** The way from a folder to a path, with `..` where it must go up. */
export function pathFrom(folder: string, path: string): string {
  return isWithin(path, folder) ? path.slice(folder.length + 1) : `../${pathFrom(folderOf(folder), path)}`;
}

/** True of the folder itself too. */
export function isWithin(path: string, folder: string): boolean {
  return folder === "" || path === folder || (path.startsWith(folder) && path[folder.length] === "/");
}
