import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";

/**
 * Replaces a file's content whole or not at all, and keeps its mode, its owner and any symbolic link to it.
 * `write-file-atomic` would not do: it takes a short write on a full disk for success, and renames the stump into place.
 */
export function replaceFile(path: string, bytes: Uint8Array): void {
  const target = realpathSync(path);
  // A rename would replace a read-only file without complaint.
  accessSync(target, constants.W_OK);
  const { mode, uid, gid } = statSync(target);
  const draft = join(dirname(target), `.rolechain-${process.pid}-${Date.now()}.tmp`);
  try {
    writeFileSync(draft, bytes, { flag: "wx", mode, flush: true });
    // Only root can give a file away, and only root would otherwise lock its owner out.
    if (process.getuid?.() === 0) chownSync(draft, uid, gid);
    chmodSync(draft, mode);
    renameSync(draft, target);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}
