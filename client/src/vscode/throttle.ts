/** Runs `work` once, `ms` after the first of any number of calls. Unlike a debounce, a steady stream cannot starve it. */
export function throttled(ms: number, work: () => void): () => void {
  let isDue = false;
  return () => {
    if (isDue) return;
    isDue = true;
    setTimeout(() => {
      isDue = false;
      work();
    }, ms);
  };
}
