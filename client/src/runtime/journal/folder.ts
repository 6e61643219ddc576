import { lstatSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeFailure } from "./failure.ts";

export const EXTENSION = ".jsonl";
export const ID = /^[\w-]+$/;

export function runsFolder(root: string): string {
  return join(root, ".rolechain", "runs");
}

/** Makes the folder, which ignores itself in git. */
export function prepareFolder(folder: string): void {
  try {
    // A link in its place is left alone, since writing through it could reach any file.
    const ignore = join(folder, ".gitignore");
    const stats = lstatSync(ignore, { throwIfNoEntry: false });
    if (!stats) mkdirSync(folder, { recursive: true });
    if (!stats || (stats.isFile() && stats.size === 0)) writeFileSync(ignore, "*\n");
  } catch (error) {
    throw writeFailure(folder, error);
  }
}
