// Lists a folder of runs. After a table there are thousands, so each file is read as little and as seldom as will do.
import { existsSync, lstatSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { ListOptions, RunSummary } from "../engine/api.ts";
import type { RunState } from "../engine/state.ts";
import { summaryOf } from "../store.ts";
import { readEnds } from "./ends.ts";
import { EXTENSION, ID } from "./folder.ts";

/** The newest runs are read whole, so that damage shows in the list. In older ones it shows when they are opened. */
const READ_WHOLE = 20;
const FILES_A_TURN = 200;

export class Listing {
  private readonly known = new Map<string, { size: number; summary: RunSummary }>();

  constructor(
    private readonly folder: string,
    private readonly load: (id: string) => RunState,
  ) {}

  /** A file that cannot be read is listed as failed, so that it can be seen and deleted. */
  async list({ file, status, limit = Infinity }: ListOptions = {}): Promise<RunSummary[]> {
    const names = existsSync(this.folder) ? readdirSync(this.folder) : [];
    const ids = names.filter((name) => name.endsWith(EXTENSION)).map((name) => name.slice(0, -EXTENSION.length));
    const isOfFile = (summary: RunSummary): boolean => file === undefined || summary.file === file;
    const found: RunSummary[] = [];
    // An id begins with the time of its start.
    for (const [index, id] of ids
      .filter((id) => ID.test(id))
      .sort()
      .reverse()
      .entries()) {
      if (found.length >= limit) break;
      if (index % FILES_A_TURN === FILES_A_TURN - 1) await nextTurn();
      // A run never changes its prompt, and a completed one never changes at all.
      const before = this.known.get(id)?.summary;
      const summary =
        before && (before.status === "completed" || !isOfFile(before)) ? before : this.read(id, index < READ_WHOLE);
      if (isOfFile(summary) && summary.status === (status ?? summary.status)) found.push(summary);
    }
    return found.sort((a, b) => Number(b.startedAt > a.startedAt) - Number(b.startedAt < a.startedAt));
  }

  private read(id: string, isWhole: boolean): RunSummary {
    const path = join(this.folder, id + EXTENSION);
    try {
      const stats = lstatSync(path);
      const before = this.known.get(id);
      if (before?.size === stats.size && before.summary.status !== "running") return before.summary;
      const ends = isWhole || !stats.isFile() ? undefined : readEnds(path);
      const summary = { ...summaryOf(ends ?? this.load(id)), id };
      this.known.set(id, { size: stats.size, summary });
      return summary;
    } catch {
      return { id, status: "failed", file: "", name: "", startedAt: "" };
    }
  }
}
