// A model can fall into a loop, and a local server that is given no limit then streams it for hours.
import type { Model, ModelReply, SendOptions } from "./model.ts";

/** In characters, like the next three. No service allows a longer reply, reasoning included. */
const LONGEST_REPLY = 600_000;
const LONGEST_PASSAGE = 1000;
/** A shorter repetition may be meant: a form's empty rows, a song's chorus. */
const SHORTEST_LOOP = 4000;
const CHECK_EVERY = 500;
const FEWEST_REPEATS = 10;

/** Gives a model whose runaway reply is stopped, and comes back with what was written until then. */
export function stoppingRunaways(model: Model): Model {
  return {
    timeout: model.timeout,
    send: (request, options) =>
      new Promise<ModelReply>((resolve, reject) => {
        const stop = new AbortController();
        // Node never frees a signal of `AbortSignal.any` that has a listener, and the SDKs leave theirs on.
        const forward = (): void => stop.abort(options.signal.reason);
        if (options.signal.aborted) forward();
        options.signal.addEventListener("abort", forward);
        const written = { text: "", reasoning: "" };
        let unchecked = 0;
        const add = (part: keyof typeof written, delta: string): void => {
          written[part] += delta;
          unchecked += delta.length;
          if (unchecked < CHECK_EVERY) return;
          unchecked = 0;
          if (written.text.length + written.reasoning.length <= LONGEST_REPLY && !endsInLoop(written[part])) return;
          resolve({ text: written.text, reasoning: written.reasoning || undefined, stop: "runaway" });
          stop.abort();
        };
        const listening: SendOptions = {
          ...options,
          signal: stop.signal,
          onReasoning: (delta) => add("reasoning", delta),
          onText(delta) {
            options.onText(delta);
            add("text", delta);
          },
        };
        model
          .send(request, listening)
          .then(resolve, reject)
          .finally(() => options.signal.removeEventListener("abort", forward));
      }),
  };
}

/** Rows in a loop differ in their spacing, and in the number that we ask each row to carry. */
function endsInLoop(text: string): boolean {
  const end = text.slice(-2 * LONGEST_PASSAGE * FEWEST_REPEATS);
  return endsInRepeats(end) || endsInRepeats(end.replace(/"#":\s*\d+|\s+/g, ""));
}

function endsInRepeats(text: string): boolean {
  for (let passage = 1; passage <= LONGEST_PASSAGE; passage++) {
    const start = text.length - Math.max(SHORTEST_LOOP, passage * FEWEST_REPEATS);
    if (start < 0) return false;
    if (text.startsWith(text.slice(start + passage), start)) return true;
  }
  return false;
}
