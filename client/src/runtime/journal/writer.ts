import { appendFileSync, closeSync, fdatasyncSync, openSync, truncateSync } from "node:fs";
import { t } from "@vscode/l10n";
import type { RunEvent } from "../engine/events.ts";
import { RunError } from "../engine/problem.ts";
import type { EventWriter } from "../store.ts";
import { writeFailure } from "./failure.ts";
import type { Lock } from "./lock.ts";

/** What was paid for, or acts on the world, has to outlast a power cut as well as a crash. */
const FLUSHED: RunEvent["type"][] = ["reply-received", "tool-started", "tool-finished"];

/** Appends to one run file, and holds its lock until it is closed. */
export class RunWriter implements EventWriter {
  private readonly descriptor: number;
  private length: number;

  /** With no `length` the file must be new. Otherwise whatever lies past `length` is a torn line, and is cut off. */
  constructor(
    private readonly path: string,
    private readonly lock: Lock,
    length?: number,
  ) {
    // Inputs and replies can be private, so the file is its owner's alone.
    this.descriptor = openSync(path, length === undefined ? "ax" : "a", 0o600);
    this.length = length ?? 0;
    if (length !== undefined) truncateSync(path, length);
  }

  append(event: RunEvent): void {
    if (!this.lock.isHeld()) {
      throw new RunError(
        "run-file",
        t("Another process took over this run while this one was paused. Look at the run again."),
      );
    }
    const line = Buffer.from(`${JSON.stringify(event)}\n`);
    try {
      appendFileSync(this.descriptor, line);
      if (FLUSHED.includes(event.type)) fdatasyncSync(this.descriptor);
      this.length += line.length;
    } catch (error) {
      this.dropTornLine();
      throw writeFailure(this.path, error);
    }
  }

  close(): void {
    closeSync(this.descriptor);
    this.lock.release();
  }

  private dropTornLine(): void {
    try {
      truncateSync(this.path, this.length);
    } catch {
      // The reader ignores a torn last line.
    }
  }
}
