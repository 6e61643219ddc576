// What a worker puts between the engine and its model service.
import { once } from "node:events";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Throttle } from "#runtime";
import { checkReply } from "../limits.ts";

let lastTurn: Promise<void> = Promise.resolve();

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

/** A reply that is too large fails its role like any other fault, so it is not asked for again until a person says so. */
export const screened: Throttle = (model) => ({
  async send(request, options) {
    const reply = await model.send(request, options);
    checkReply(reply);
    // Replies that come together are checked in separate turns, so that the heartbeats go out between them.
    lastTurn = lastTurn.then(() => nextTurn());
    await lastTurn;
    return reply;
  },
});
