import { closeSync, mkdirSync, openSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const EXTENSION = ".roles.md";
const LONGEST_STEM = 40;
/** Windows keeps these names for devices, whatever follows the dot. */
const DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)$/;

/** A chain's name comes from a model, so nothing of it but letters and digits reaches a path. */
export function fileStemOf(name: string): string {
  const words =
    name
      .normalize("NFC")
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  const stem = [...words.join("-")].slice(0, LONGEST_STEM).join("").replace(/-$/, "");
  return stem === "" || DEVICE.test(stem) ? "chain" : stem;
}

/** Returns the new file's path. A taken name gets a number, and an exclusive create ensures that nothing is overwritten. */
export function createRoleFile(folder: string, stem: string, text: string): string {
  mkdirSync(folder, { recursive: true });
  for (let number = 1; ; number++) {
    const path = join(folder, `${stem}${number === 1 ? "" : `-${number}`}${EXTENSION}`);
    try {
      writeNewFile(path, text);
      return path;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    }
  }
}

/** Removes the file if the write fails, since a full disk can leave an empty one. */
function writeNewFile(path: string, text: string): void {
  const file = openSync(path, "wx");
  try {
    writeFileSync(file, text);
  } catch (error) {
    rmSync(path, { force: true });
    throw error;
  } finally {
    closeSync(file);
  }
}
