import { readdirSync, type Stats, statSync } from "node:fs";

export interface Listing {
  files: string[];
  folders: string[];
}

/** The stamp changes whenever the file or folder does, and is empty when there is none. */
export function statPath(path: string): { stamp: string; stats?: Stats } {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    return { stamp: stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : "", stats };
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    return { stamp: code === "ENOTDIR" ? "" : code };
  }
}

/** A link counts as a file, so that no reader can be led round a loop. */
export function list(folder: string): Listing {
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
