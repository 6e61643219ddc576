// V8 is set up for programs that run for days on a large heap. These flags change speed and memory, never a result.
import { getHeapSpaceStatistics, setFlagsFromString } from "node:v8";

const IS_NODE_20 = process.versions.v8.startsWith("11.");
const ENOUGH_NEW_SPACE = 12e6;
const FLAGS = [
  // In a run of seconds, inlining costs the optimiser more than it saves.
  "--no-turbo-inlining",
  // Else each expression is compiled twice, and one with a class of all letters takes half a millisecond.
  "--no-regexp-tier-up",
  // Node 20 starts to optimise within the first file, and shares tiny collections between threads that only wait for
  // each other. Later versions lack the first flag, and a change of the collector's ways is safe only where tested.
  ...(IS_NODE_20 ? ["--interrupt-budget=800000", "--no-parallel-scavenge"] : []),
];

export function tuneV8(command: string): void {
  for (const flag of FLAGS) setFlagsFromString(flag);
  if (command !== "lsp") return;
  // Left alone, V8 lets garbage grow to four times the live data.
  setFlagsFromString("--heap-growing-percent=30");
  if (IS_NODE_20) tuneForServer();
}

/**
 * The server reads a whole document at each keystroke. V8 would take what outlives one collection for lasting, and
 * would let the room for new objects grow to 32 MB, where a document of the usual size needs half of that.
 */
function tuneForServer(): void {
  setFlagsFromString("--no-allocation-site-pretenuring");
  let looks = 0;
  const watch = setInterval(() => {
    const room = getHeapSpaceStatistics().find((space) => space.space_name === "new_space")?.space_size ?? 0;
    // A long document has outgrown this size by the second look.
    if (room < ENOUGH_NEW_SPACE || ++looks < 2) return;
    setFlagsFromString("--semi-space-growth-factor=1");
    clearInterval(watch);
  }, 1000).unref();
}
