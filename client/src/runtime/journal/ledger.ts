// Which run each row of a table has: `.rolechain/runs/NAME.rows`, a line for each. It holds only hashes and ids.
import { appendFileSync, closeSync, constants, existsSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { t } from "@vscode/l10n";
import { RunError } from "../engine/problem.ts";
import { writeFailure } from "./failure.ts";
import { prepareFolder, runsFolder } from "./folder.ts";
import { acquireLock, type Lock } from "./lock.ts";

/** A link in the file's place could lead to any file. */
const APPEND = constants.O_WRONLY | constants.O_APPEND | constants.O_CREAT | (constants.O_NOFOLLOW ?? 0);

export interface LedgerWriter {
  add(key: string, run: string): void;
  close(): void;
}

export class Ledger {
  private readonly folder: string;
  private readonly path: string;

  constructor(
    root: string,
    private readonly name: string,
  ) {
    this.folder = runsFolder(root);
    this.path = join(this.folder, `${name}.rows`);
  }

  /** The latest run for each key. */
  read(): Map<string, string> {
    const text = existsSync(this.path) ? readFileSync(this.path, "latin1") : "";
    return new Map(Array.from(text.matchAll(/^(\S+) (\S+)$/gm), ([, key = "", run = ""]) => [key, run]));
  }

  /** One process at a time, or both would pay for every row. */
  async open(): Promise<LedgerWriter> {
    const { path } = this;
    let lock: Lock | undefined;
    try {
      prepareFolder(this.folder);
      lock = await acquireLock(this.folder, this.name);
      if (!lock)
        throw new RunError("busy", t("This table is at work in another process. Wait for it, or stop it there."));
      const descriptor = openSync(path, APPEND, 0o600);
      return {
        add(key, run) {
          try {
            // The line break comes first, so that a line torn by a crash spoils no other.
            appendFileSync(descriptor, `\n${key} ${run}`);
          } catch (error) {
            throw writeFailure(path, error);
          }
        },
        close() {
          closeSync(descriptor);
          lock?.release();
        },
      };
    } catch (error) {
      lock?.release();
      throw writeFailure(path, error);
    }
  }
}
