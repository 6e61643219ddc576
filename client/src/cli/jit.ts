import { setFlagsFromString } from "node:v8";

/** V8 expects a program to run hot for days. Neither linting nor a table repays this work of its compilers. */
const FLAGS = [
  "--no-regexp-tier-up",
  ...["inlining", "loop-peeling", "escape", "splitting"].map((pass) => `--no-turbo-${pass}`),
];

export function compileLightly(command: string): void {
  // Electron freezes the flags, and setting one there ends the process.
  if (process.versions.electron) return;
  for (const flag of FLAGS) setFlagsFromString(flag);
  // A table may run for hours, and any other command ends before its garbage matters.
  if (command !== "lsp") setFlagsFromString(`--heap-growing-percent=${command === "run" ? 50 : 400}`);
}
