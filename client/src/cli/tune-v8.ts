// V8 is set up for programs that run for days on a large heap. These flags change speed and memory, never a result.
import { getHeapSpaceStatistics, setFlagsFromString } from "node:v8";

const IS_NODE_20 = process.versions.v8.startsWith("11.");
const IS_NODE_22 = process.versions.v8.startsWith("12.4.");
/** Setting a frozen flag crashes the process. */
const MAY_BE_FROZEN = process.versions.electron !== undefined;
const ENOUGH_NEW_SPACE = 12e6;
const FLAGS = [
  // In a run of seconds, inlining costs the optimiser more than it saves.
  "--no-turbo-inlining",
  // Else each expression is compiled twice, and one with a class of all letters takes half a millisecond.
  "--no-regexp-tier-up",
  // Node 20 starts to optimise within the first file, and shares tiny collections between threads that only wait for
  // each other. Later versions lack the first flag, and a change of the collector's ways is safe only where tested.
  ...(IS_NODE_20 ? ["--interrupt-budget=400000", "--no-parallel-scavenge"] : []),
];
const SHORT_RUN_FLAGS = [
  // Nobody feels a pause in a command, and marking ahead of one starts a collection that most runs never need.
  "--no-incremental-marking",
  "--semi-space-growth-factor=8",
  "--ticks-before-optimization=1",
  // The optimiser's slowest passes, which a second of work does not repay.
  ...["loop-peeling", "escape", "splitting", "inline-array-builtins"].map((pass) => `--no-turbo-${pass}`),
];

/** Before any of the command's code has run. */
export function tuneV8(command: string): void {
  if (MAY_BE_FROZEN) return;
  for (const flag of FLAGS) setFlagsFromString(flag);
  if (command === "lsp") {
    holdServerMemory();
    return;
  }
  // How much garbage may gather before a full collection. A command ends before it matters.
  setFlagsFromString("--heap-growing-percent=400");
  if (IS_NODE_20) for (const flag of SHORT_RUN_FLAGS) setFlagsFromString(flag);
}

/**
 * The server reads a whole document at each keystroke. V8 would take what outlives one collection for lasting, and
 * would let the room for new objects grow to 32 MB, where half of that will do. This is safe at any time.
 */
export function holdServerMemory(): void {
  if (MAY_BE_FROZEN) return;
  setFlagsFromString("--heap-growing-percent=30");
  if (!IS_NODE_20 && !IS_NODE_22) return;
  setFlagsFromString("--no-allocation-site-pretenuring");
  const watch = setInterval(() => {
    const room = getHeapSpaceStatistics().find((space) => space.space_name === "new_space")?.space_size ?? 0;
    if (room < ENOUGH_NEW_SPACE) return;
    setFlagsFromString("--semi-space-growth-factor=1");
    clearInterval(watch);
  }, 250).unref();
}
