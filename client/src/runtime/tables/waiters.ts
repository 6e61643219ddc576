/** A queue of requests that each wait for their share of something. */
export class Waiters {
  private readonly queue: (() => boolean)[] = [];

  /** Settles once `take` has returned true. It is tried in turn, now and at each `wake`. */
  until(take: () => boolean, signal: AbortSignal, isUrgent = false): Promise<void> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const abort = (): void => {
        this.queue.splice(this.queue.indexOf(attempt), 1);
        reject(signal.reason);
      };
      const attempt = (): boolean => {
        if (!take()) return false;
        signal.removeEventListener("abort", abort);
        resolve();
        return true;
      };
      signal.addEventListener("abort", abort, { once: true });
      if (isUrgent) this.queue.unshift(attempt);
      else this.queue.push(attempt);
      this.wake();
    });
  }

  wake(): void {
    while (this.queue[0]?.()) this.queue.shift();
  }
}
