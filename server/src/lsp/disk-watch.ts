import type { Dependencies } from "../host/dependencies.ts";
import type { Workspace } from "../host/workspace.ts";

/** A checkout or a build reports its changes in bursts. */
const BURST_MS = 100;
/** An editor's watcher misses what changes while it starts, and on some disks, so the server never trusts it alone. */
const POLL_MS = { alone: 2000, besideWatcher: 6000 };
/** A pause lasts this many times as long as the last sweep, so that sweeping takes a small share of a core. */
const PAUSE = { reported: 10, alone: 50, besideWatcher: 300 };

/**
 * Finds what has changed on disk, by comparing every file in use. An editor's reports only say when to look: they name a
 * moved folder without its files, and a linked file by its other name.
 */
export class DiskWatch {
  isDue = false;
  /** `alone`: the editor reports no changes. */
  polling: keyof typeof POLL_MS = "besideWatcher";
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
    this.lookIn(Math.max(POLL_MS[this.polling], spent * PAUSE[this.polling]));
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
