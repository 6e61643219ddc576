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
