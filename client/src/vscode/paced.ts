/** The share of the time that such work may take. */
const BUSY_SHARE = 0.2;

/** Runs `work` soon after each call, never twice at once, and less often the longer it takes. */
export function paced(leastMs: number, work: () => Promise<void>): () => void {
  let isBusy = false;
  let isDue = false;
  const next = (): void => {
    isBusy = isDue;
    if (!isDue) return;
    isDue = false;
    const start = Date.now();
    void work().finally(() => setTimeout(next, Math.max(leastMs, (Date.now() - start) / BUSY_SHARE)));
  };
  return () => {
    isDue = true;
    if (!isBusy) next();
  };
}
