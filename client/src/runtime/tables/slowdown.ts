// A service's rate limit is one for all rows, so they share the wait that it asks for, and then come back gradually.
import type { Model, ModelRequest, Throttle } from "../engine/model.ts";
import { RunError } from "../engine/problem.ts";
import { LONGEST_WAIT_MS } from "../engine/retry.ts";
import { Waiters } from "./waiters.ts";

const USUAL_PAUSE_MS = 1000;

/** The requests that may be in flight are halved at each refusal, and grow by one for each round that succeeds. */
export class Slowdown {
  private allowed = Infinity;
  private inFlight = 0;
  private pausedUntil = 0;
  private timer?: NodeJS.Timeout;
  private readonly refused = new WeakSet<ModelRequest>();
  private readonly waiters = new Waiters();

  constructor(private readonly onPause?: (until: number) => void) {}

  readonly throttle: Throttle = (model: Model) => ({
    send: async (request, options) => {
      // A request has few tries, so one that was refused goes before those that have not tried.
      await this.waiters.until(() => this.enter(), options.signal, this.refused.has(request));
      try {
        const reply = await model.send(request, options);
        this.allowed += 1 / this.allowed;
        return reply;
      } catch (error) {
        if (error instanceof RunError && error.retry && (error.code === "rate-limit" || error.code === "overloaded")) {
          this.refused.add(request);
          this.pause(Math.min(error.retry.afterMs ?? USUAL_PAUSE_MS, LONGEST_WAIT_MS));
        }
        throw error;
      } finally {
        this.inFlight--;
        this.waiters.wake();
      }
    },
  });

  /** Ends a pause that nothing waits for, which would keep the process alive. */
  close(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.waiters.wake();
  }

  private enter(): boolean {
    if (this.timer || this.inFlight + 1 > this.allowed) return false;
    this.inFlight++;
    return true;
  }

  private pause(ms: number): void {
    // The requests that were sent together are refused together, and count as one refusal.
    if (!this.timer) this.allowed = Math.max(1, Math.min(this.allowed, this.inFlight) / 2);
    this.pausedUntil = Math.max(this.pausedUntil, Date.now() + ms);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.close(), this.pausedUntil - Date.now());
    this.onPause?.(this.pausedUntil);
  }
}
