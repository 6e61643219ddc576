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

const HELD_OPEN = ["EPERM", "EACCES", "EBUSY"];
const RENAME_PAUSES_MS = [10, 20, 50, 100, 200, 400, 800, 1600];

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
    renamePatiently(draft, target);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

/** On Windows a virus scanner or an indexer holds a new file open for a moment, and a rename fails meanwhile. */
function renamePatiently(from: string, to: string, [pause, ...later] = RENAME_PAUSES_MS): void {
  try {
    renameSync(from, to);
  } catch (error) {
    if (!pause || !HELD_OPEN.includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    renamePatiently(from, to, later);
  }
}
