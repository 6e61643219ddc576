// One gesture decides one thing. The next button may appear under the pointer between the two clicks of a double click.
import { useEffect, useState } from "preact/hooks";

/** Longer than the systems' usual limit for a double click, and shorter than it takes to read a question. */
const SETTLING_MS = 800;

/** False for a moment after `choices`, which names what is on offer, has changed. */
export function useSettled(choices: string): boolean {
  const [settled, setSettled] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setSettled(choices), SETTLING_MS);
    return () => clearTimeout(timer);
  }, [choices]);
  return settled === choices;
}

/** For the capture phase. The system counts clicks by the person's own limit, which may be longer than ours. */
export function dropRepeatedClick(event: MouseEvent): void {
  if (event.detail < 2 || !(event.target as Element).closest(".gate button")) return;
  event.stopPropagation();
  event.preventDefault();
}
