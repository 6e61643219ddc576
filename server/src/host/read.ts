import { readFileSync, type Stats, statSync } from "node:fs";
import { t } from "@vscode/l10n";
import type { SourceFile } from "../language/span.ts";
import { MAX_FILE_SIZE, tooLargeMessage } from "../lint/legibility.ts";
import { type Decoded, decode } from "./encoding.ts";
import { explainRefusal, UnreadableFile } from "./errors.ts";
import { sourcePath } from "./paths.ts";

export type SavedFile = SourceFile & Decoded;

/** Reads any text file, as it was saved. `stats` are its own, if just taken. Throws `UnreadableFile`. */
export function readSource(path: string, stats?: Stats): SavedFile {
  const { text, encoding } = decode(readBytes(path, TEXT_LIMIT, stats), path);
  return { path: sourcePath(path), text, encoding };
}

/** Reads standard input to its end, as if it were the file at `path`. Throws `UnreadableFile`. */
export async function readStandardInput(path: string): Promise<SavedFile> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin) {
    size += chunk.length;
    if (size > MAX_FILE_SIZE) throw new UnreadableFile(path, tooLargeMessage());
    chunks.push(chunk);
  }
  return { path: sourcePath(path), ...decode(Buffer.concat(chunks), path) };
}

/** The most bytes that a kind of file may have, and what to say of a larger one. */
export interface SizeLimit {
  bytes: number;
  message(): string;
}

const TEXT_LIMIT: SizeLimit = { bytes: MAX_FILE_SIZE, message: tooLargeMessage };

/** Throws `UnreadableFile`. */
export function readBytes(path: string, limit: SizeLimit, known?: Stats): Buffer {
  try {
    const stats = known ?? statSync(path);
    if (stats.isDirectory()) throw new UnreadableFile(path, t("This is a folder. Name a file inside it."));
    // Opening a pipe or a device could wait for ever.
    if (!stats.isFile()) throw new UnreadableFile(path, t("This is a pipe or a device. Name an ordinary file."));
    if (stats.size > limit.bytes) throw new UnreadableFile(path, limit.message());
    return readFileSync(path);
  } catch (error) {
    throw error instanceof UnreadableFile ? error : new UnreadableFile(path, explainRefusal(error));
  }
}
