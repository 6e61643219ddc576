import { setFlagsFromString } from "node:v8";

/** V8 expects a program to run for days. In a run of a second, this work of its compiler and collector is never repaid. */
const FLAGS = [
  "--no-regexp-tier-up",
  "--heap-growing-percent=400",
  ...["inlining", "loop-peeling", "escape", "splitting"].map((pass) => `--no-turbo-${pass}`),
];

export function expectShortRun(): void {
  // Electron freezes the flags, and setting one there ends the process.
  if (!process.versions.electron) for (const flag of FLAGS) setFlagsFromString(flag);
}
