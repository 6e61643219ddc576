/** Longer than the gaps between the keys of a word. */
const QUIET_MS = 300;
const SLICE_MS = 4;

/** Does long work in short steps, and none while the person types. */
export class Background {
  private steps: Iterator<unknown> | undefined;
  private isScheduled = false;
  private busyUntil = 0;

  /** `work` must look for more to do before it ends, because it is not started anew while it lasts. */
  constructor(
    private readonly work: () => Iterator<unknown>,
    private readonly onError: (error: unknown) => void,
  ) {}

  wake(): void {
    if (this.isScheduled) return;
    this.isScheduled = true;
    setImmediate(() => this.run());
  }

  giveWay(): void {
    this.busyUntil = performance.now() + QUIET_MS;
  }

  private run(): void {
    const began = performance.now();
    if (began < this.busyUntil) setTimeout(() => this.run(), this.busyUntil - began);
    else if (this.advance(began + SLICE_MS)) setImmediate(() => this.run());
    else [this.steps, this.isScheduled] = [undefined, false];
  }

  /** Says whether work is left. */
  private advance(until: number): boolean {
    this.steps ??= this.work();
    try {
      while (!this.steps.next().done) if (performance.now() > until) return true;
    } catch (error) {
      this.onError(error);
    }
    return false;
  }
}
