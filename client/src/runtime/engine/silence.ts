// The clock on a service that sends nothing. It runs on through a request's attempts, and any byte of a reply resets it.
import { t } from "@vscode/l10n";
import type { Notice } from "./events.ts";
import type { Model, ModelReply, ModelRequest, SendOptions } from "./model.ts";
import { RunError } from "./problem.ts";

/** A shorter wait is the usual start of a reply. */
const SHOWN_FROM_S = 2;
const LONGEST_TIMEOUT_S = 86_400;
const DEFAULT_TIMEOUT_S = 240;

export type Silence = Omit<Extract<Notice, { type: "silence" }>, "role" | "type">;

export interface WatchOptions extends SendOptions {
  onSilence?(silence: Silence): void;
}

/** Gives a model whose attempts share one clock, and which fails once that clock reaches the model's `timeout`. */
export function watched(model: Model): { send(request: ModelRequest, options: WatchOptions): Promise<ModelReply> } {
  const limit = model.timeout;
  if (limit === undefined) return model;
  let earlierMs = 0;
  return {
    async send(request, options) {
      const attempt = new AbortController();
      let heardAt = Date.now() - earlierMs;
      let isShown = false;
      const onBytes = (): void => {
        heardAt = Date.now();
        // Reasoning and pings are no text, so an empty text is what takes the notice down.
        if (isShown) options.onText("");
        isShown = false;
      };
      const { promise: ended, end } = ending(attempt);
      const stop = (): void => end(options.signal.reason);
      const tick = (): void => {
        const seconds = (Date.now() - heardAt) / 1000;
        if (seconds >= limit) end(timedOut(limit));
        else if (Math.round(seconds) >= Math.min(SHOWN_FROM_S, limit / 2)) {
          isShown = true;
          options.onSilence?.({ seconds: Math.round(seconds), limit });
        }
      };
      const timer = setInterval(tick, Math.min(limit, 1) * 1000);
      options.signal.addEventListener("abort", stop);
      try {
        return await Promise.race([ended, model.send(request, { ...options, signal: attempt.signal, onBytes })]);
      } finally {
        clearInterval(timer);
        options.signal.removeEventListener("abort", stop);
        earlierMs = Date.now() - heardAt;
      }
    },
  };
}

export function checkedTimeout(seconds: unknown = DEFAULT_TIMEOUT_S): number {
  if (typeof seconds === "number" && seconds > 0 && seconds <= LONGEST_TIMEOUT_S) return seconds;
  throw new RunError("usage", t("The timeout must be a number of seconds, above 0 and up to {0}.", LONGEST_TIMEOUT_S));
}

/** An editor's model may ignore its cancellation, so the wait ends here and does not rely on the abort. */
function ending(attempt: AbortController): { promise: Promise<never>; end(reason: unknown): void } {
  let reject: (reason: unknown) => void;
  const promise = new Promise<never>((_, rejectWith) => {
    reject = rejectWith;
  });
  const end = (reason: unknown): void => {
    reject(reason);
    attempt.abort();
  };
  return { promise, end };
}

function timedOut(seconds: number): RunError {
  const message = t(
    "The service sent nothing for {0} s. Check that it is running, and resume. For a slow model, raise `--timeout`, or in the editor the setting `rolechain.timeout`.",
    seconds,
  );
  return new RunError("timeout", message);
}
