// The run files of one project: `.rolechain/runs/ID.jsonl`, an event a line.
import { existsSync, lstatSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { t } from "@vscode/l10n";
import type { ListOptions, RunSummary } from "../engine/api.ts";
import type { RunEvent } from "../engine/events.ts";
import { interrupted } from "../engine/fold.ts";
import { messageOf, RunError } from "../engine/problem.ts";
import type { RunState } from "../engine/state.ts";
import type { EventStore } from "../store.ts";
import { writeFailure } from "./failure.ts";
import { EXTENSION, ID, prepareFolder, runsFolder } from "./folder.ts";
import { Listing } from "./listing.ts";
import { acquireLock, isLocked, type Lock, lockNewRun } from "./lock.ts";
import { type ParsedRun, parseRun } from "./parse.ts";
import { RunWriter } from "./writer.ts";

export class Journal implements EventStore {
  private readonly folder: string;
  private readonly listing: Listing;

  constructor(root: string) {
    this.folder = runsFolder(root);
    this.listing = new Listing(this.folder, (id) => this.current(id));
  }

  async create(first: RunEvent & { id: string }): Promise<RunWriter> {
    const path = this.pathOf(first.id);
    prepareFolder(this.folder);
    return this.withLock(first.id, lockNewRun, (lock) => {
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
  async open(id: string): Promise<{ state: RunState; events: RunEvent[]; writer: RunWriter }> {
    const path = this.existingPath(id);
    return this.withLock(id, acquireLock, (lock) => {
      const { state, events, length } = this.read(id);
      return { state, events, writer: new RunWriter(path, lock, length) };
    });
  }

  has(id: string): boolean {
    const path = this.pathOf(id);
    return ID.test(id) && existsSync(path) && lstatSync(path).isFile();
  }

  async load(id: string): Promise<RunState> {
    return this.current(id);
  }

  events(id: string): RunEvent[] {
    this.existingPath(id);
    return this.read(id).events;
  }

  private current(id: string): RunState {
    this.existingPath(id);
    const { state } = this.read(id);
    if (state.status !== "running" || isLocked(this.folder, id)) return state;
    // It is read again, so that a run that ended meanwhile does not look crashed.
    const { state: later } = this.read(id);
    return later.status === "running" && !isLocked(this.folder, id) ? interrupted(later) : later;
  }

  list(options?: ListOptions): Promise<RunSummary[]> {
    return this.listing.list(options);
  }

  async delete(id: string): Promise<void> {
    const path = this.existingPath(id);
    await this.withLock(id, acquireLock, (lock) => {
      rmSync(path);
      lock.release();
    });
  }

  private read(id: string): Required<ParsedRun> {
    const path = this.pathOf(id);
    let bytes: Buffer;
    try {
      bytes = readFileSync(path);
    } catch (error) {
      throw new RunError("run-file", t("{0} could not be read ({1}). Check its permissions.", path, messageOf(error)));
    }
    const { state, events, length } = parseRun(bytes, path);
    if (!state)
      throw new RunError(
        "run-file",
        t("The run {0} was cut off before it began. Delete it, and run the prompt again.", id),
      );
    // A copy of a run file is a run of its own.
    return { state: { ...state, id }, events, length };
  }

  /** The lock is released if `work` throws, and is otherwise for `work` to keep. */
  private async withLock<Result>(
    id: string,
    acquire: (folder: string, id: string) => Lock | Promise<Lock | undefined>,
    work: (lock: Lock) => Result,
  ): Promise<Result> {
    let lock: Lock | undefined;
    try {
      lock = await acquire(this.folder, id);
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
