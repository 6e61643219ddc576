// Retries are ours and not the SDKs': theirs wait in silence, without limit, and never retry a stream that breaks.
import type { Notice } from "./events.ts";
import type { Model, ModelReply, ModelRequest, Throttle } from "./model.ts";
import { RunError } from "./problem.ts";
import { stoppingRunaways } from "./runaway.ts";
import { type WatchOptions, watched } from "./silence.ts";

const ATTEMPTS = 4;
/** When a service asks for a longer wait, the run stops instead, and can be resumed later. */
export const LONGEST_WAIT_MS = 60_000;

export type Countdown = Omit<Extract<Notice, { type: "retry" }>, "role" | "type">;

export async function sendWithRetries(
  model: Model,
  request: ModelRequest,
  options: WatchOptions & { onRetry?(countdown: Countdown): void; throttle?: Throttle },
): Promise<ModelReply> {
  const timed = watched(stoppingRunaways(model));
  // Outside the watch, so that a wait for one's turn is not taken for the service's silence.
  const throttled = options.throttle?.(timed) ?? timed;
  for (let attempt = 1; ; attempt++) {
    options.signal.throwIfAborted();
    try {
      return await throttled.send(request, options);
    } catch (error) {
      if (options.signal.aborted || !(error instanceof RunError) || !error.retry || attempt === ATTEMPTS) throw error;
      let left = error.retry.afterMs ?? 1000 * 2 ** (attempt - 1);
      if (left > LONGEST_WAIT_MS) throw error;
      const problem = { code: error.code, message: error.message };
      do {
        options.onRetry?.({ seconds: Math.ceil(left / 1000), attempt: attempt + 1, attempts: ATTEMPTS, problem });
        await sleep(Math.min(left, 1000), options.signal);
        left -= 1000;
      } while (left > 0);
    }
  }
}

export function sleep(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const abort = (): void => {
      clearTimeout(timer);
      reject(signal.reason);
    };
    const timer = setTimeout(() => {
      signal.removeEventListener("abort", abort);
      resolve();
    }, ms);
    signal.addEventListener("abort", abort, { once: true });
  });
}
