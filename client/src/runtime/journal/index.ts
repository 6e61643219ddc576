// The run files of one project: `.rolechain/runs/ID.jsonl`, an event a line.
import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { t } from "@vscode/l10n";
import type { RunSummary } from "../engine/api.ts";
import type { RunEvent } from "../engine/events.ts";
import { interrupted } from "../engine/fold.ts";
import { messageOf, RunError } from "../engine/problem.ts";
import type { RunState } from "../engine/state.ts";
import { type EventStore, summaryOf } from "../store.ts";
import { writeFailure } from "./failure.ts";
import { acquireLock, isLocked, type Lock } from "./lock.ts";
import { parseRun } from "./parse.ts";
import { RunWriter } from "./writer.ts";

const EXTENSION = ".jsonl";
const ID = /^[\w-]+$/;

export function runsFolder(root: string): string {
  return join(root, ".rolechain", "runs");
}

export class Journal implements EventStore {
  private readonly folder: string;

  constructor(root: string) {
    this.folder = runsFolder(root);
  }

  async create(first: RunEvent & { id: string }): Promise<RunWriter> {
    const path = this.pathOf(first.id);
    try {
      mkdirSync(this.folder, { recursive: true });
      // A link in its place is left alone, since writing through it could reach any file.
      const ignore = join(this.folder, ".gitignore");
      const stats = lstatSync(ignore, { throwIfNoEntry: false });
      if (!stats || (stats.isFile() && stats.size === 0)) writeFileSync(ignore, "*\n");
    } catch (error) {
      throw writeFailure(this.folder, error);
    }
    return this.withLock(first.id, (lock) => {
      const writer = new RunWriter(path, lock);
      try {
        writer.append(first);
        return writer;
      } catch (error) {
        writer.close();
        rmSync(path, { force: true });
        throw error;
      }
    });
  }

  /** The state is read under the lock, so it cannot be out of date. */
  async open(id: string): Promise<{ state: RunState; writer: RunWriter }> {
    const path = this.existingPath(id);
    return this.withLock(id, (lock) => {
      const { state, length } = this.read(id);
      return { state, writer: new RunWriter(path, lock, length) };
    });
  }

  has(id: string): boolean {
    const path = this.pathOf(id);
    return ID.test(id) && existsSync(path) && lstatSync(path).isFile();
  }

  async load(id: string): Promise<RunState> {
    return this.current(id);
  }

  private current(id: string): RunState {
    this.existingPath(id);
    // The lock is checked before and after the read, so that a run that ends meanwhile does not look crashed.
    const isAtWork = isLocked(this.folder, id);
    const { state } = this.read(id);
    return state.status === "running" && !isAtWork && !isLocked(this.folder, id) ? interrupted(state) : state;
  }

  /** A file that cannot be read is listed as failed, so that it can be seen and deleted. */
  async list(): Promise<RunSummary[]> {
    const names = existsSync(this.folder) ? readdirSync(this.folder) : [];
    const ids = names.filter((name) => name.endsWith(EXTENSION)).map((name) => name.slice(0, -EXTENSION.length));
    const summaries = ids
      .filter((id) => ID.test(id))
      .map((id): RunSummary => {
        try {
          return summaryOf(this.current(id));
        } catch {
          return { id, status: "failed", file: "", name: "", startedAt: "" };
        }
      });
    return summaries.sort((a, b) => b.startedAt.localeCompare(a.startedAt));
  }

  async delete(id: string): Promise<void> {
    const path = this.existingPath(id);
    await this.withLock(id, (lock) => {
      rmSync(path);
      lock.release();
    });
  }

  private read(id: string): { state: RunState; length: number } {
    const path = this.pathOf(id);
    let bytes: Buffer;
    try {
      bytes = readFileSync(path);
    } catch (error) {
      throw new RunError("run-file", t("{0} could not be read ({1}). Check its permissions.", path, messageOf(error)));
    }
    const { state, length } = parseRun(bytes, path);
    if (!state)
      throw new RunError(
        "run-file",
        t("The run {0} was cut off before it began. Delete it, and run the prompt again.", id),
      );
    // A copy of a run file is a run of its own.
    return { state: { ...state, id }, length };
  }

  /** The lock is released if `work` throws, and is otherwise for `work` to keep. */
  private async withLock<Result>(id: string, work: (lock: Lock) => Result): Promise<Result> {
    let lock: Lock | undefined;
    try {
      lock = await acquireLock(this.folder, id);
      if (!lock)
        throw new RunError("busy", t("The run {0} is at work in another process. Wait for it, or stop it there.", id));
      return work(lock);
    } catch (error) {
      lock?.release();
      throw writeFailure(this.pathOf(id), error);
    }
  }

  private existingPath(id: string): string {
    if (this.has(id)) return this.pathOf(id);
    throw new RunError("unknown-run", t("There is no run {0} in {1}.", id, this.folder));
  }

  private pathOf(id: string): string {
    return join(this.folder, id + EXTENSION);
  }
}
