export const EXIT = {
  ok: 0,
  /** Findings, or a failed run. */
  failed: 1,
  /** Wrong usage, bad config, or no file to read. */
  usage: 2,
  /** The run waits for a person. */
  waiting: 3,
  interrupted: 130,
} as const;

/** Turns Ctrl-C into a signal, for work that has to stop at a safe point. A second Ctrl-C ends the process at once. */
export function interruption(until?: AbortSignal): AbortSignal {
  const controller = new AbortController();
  const interrupt = (): void => (controller.signal.aborted ? process.exit(EXIT.interrupted) : controller.abort());
  process.on("SIGINT", interrupt).on("SIGTERM", interrupt);
  until?.addEventListener("abort", () => process.off("SIGINT", interrupt).off("SIGTERM", interrupt));
  return controller.signal;
}
