import { once } from "node:events";
import type { Throttle } from "#runtime";

/** Once `pause` is aborted no request begins, and `stop` is called when those in flight, which are paid for, are answered. */
export function brake(pause: AbortSignal, stop: () => void): Throttle {
  let inFlight = 0;
  let isHolding = false;
  return (model) => ({
    async send(request, options) {
      if (pause.aborted) {
        isHolding = true;
        if (inFlight === 0) stop();
        if (!options.signal.aborted) await once(options.signal, "abort");
        options.signal.throwIfAborted();
      }
      inFlight++;
      try {
        return await model.send(request, options);
      } finally {
        if (--inFlight === 0 && isHolding) stop();
      }
    },
  });
}
