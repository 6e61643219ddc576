import type { Dependencies } from "../host/dependencies.ts";
import type { Workspace } from "../host/workspace.ts";

/** A checkout or a build reports its changes in bursts. */
const BURST_MS = 100;
const POLL_MS = 2000;
/** A pause lasts this many times as long as the last sweep, so that sweeping takes a small share of a core. */
const PAUSE = { reported: 10, polled: 50 };

/**
 * Finds what has changed on disk, by comparing every file in use. An editor's reports only say when to look: they name a
 * moved folder without its files, and a linked file by its other name.
 */
export class DiskWatch {
  isDue = false;
  /** The editor reports no changes. */
  isPolling = false;
  private timer: NodeJS.Timeout | undefined;
  private dueAt = Number.POSITIVE_INFINITY;
  private sweepMs = 0;

  constructor(
    private readonly workspace: Workspace,
    private readonly onDue: () => void,
  ) {}

  lookSoon(): void {
    this.lookIn(Math.max(BURST_MS, this.sweepMs * PAUSE.reported));
  }

  /** Lets go of the files that nothing depends on, and hands each changed one of the rest to `onChange`. */
  *sweep(inUse: Dependencies[], onChange: (path: string) => void): Generator<void> {
    this.isDue = false;
    const paths = this.workspace.keepOnly(inUse);
    let spent = 0;
    for (const path of paths) {
      yield;
      const began = performance.now();
      if (this.workspace.recheck(path)) onChange(path);
      spent += performance.now() - began;
    }
    this.sweepMs = spent;
    if (this.isPolling) this.lookIn(Math.max(POLL_MS, spent * PAUSE.polled));
  }

  private lookIn(delay: number): void {
    if (performance.now() + delay >= this.dueAt) return;
    this.dueAt = performance.now() + delay;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.dueAt = Number.POSITIVE_INFINITY;
      this.isDue = true;
      this.onDue();
    }, delay).unref();
  }
}
