// Sees a run through at the command line: shows it, asks at its gates where there is a terminal, and reports its end.

import { styled } from "#host";
import { answerOf, openGates, RunError, type RunHandle, type RunState, type Runs, roleAt, runResult } from "#runtime";
import { EXIT, interruption } from "../exit.ts";
import { print, printJson, printNote } from "../terminal.ts";
import { closingLines } from "./closing.ts";
import { askDecision, hasTerminal } from "./dialogue.ts";
import type { RunFlags } from "./flags.ts";

export async function attend(runs: Runs, first: RunHandle, root: string, flags: RunFlags): Promise<void> {
  const interrupt = interruption();
  interrupt.addEventListener("abort", () => void runs.close());
  let run: RunState;
  try {
    run = await first.done;
    while (run.status === "waiting" && hasTerminal() && !interrupt.aborted) {
      const next = await decideAtTerminal(runs, run);
      if (!next) break;
      run = await next.done;
    }
  } catch (error) {
    if (!(error instanceof RunError)) throw error;
    printNote(styled("red", error.message));
    run = await runs.load(first.id);
  } finally {
    await runs.close();
  }
  report(run, root, flags);
  process.exitCode = exitCodeOf(run, interrupt);
}

async function decideAtTerminal(runs: Runs, run: RunState): Promise<RunHandle | undefined> {
  const [gate] = openGates(run);
  if (!gate) return undefined;
  for (;;) {
    const decision = await askDecision(gate, roleAt(run, gate));
    if (!decision) return undefined;
    try {
      return await runs.resume(run.id, { gate: gate.id, decision });
    } catch (error) {
      if (!(error instanceof RunError) || error.code !== "usage") throw error;
      printNote(styled("red", error.message));
    }
  }
}

function report(run: RunState, root: string, flags: RunFlags): void {
  const paste = openGates(run).find((gate) => gate.kind === "paste");
  if (flags.format === "json") printJson(runResult(run));
  else if (run.status === "completed") print(answerOf(run) ?? "");
  // On standard output, so that it can be piped to the clipboard.
  else if (paste && !hasTerminal()) print(paste.message);
  for (const line of closingLines(run, root, flags)) printNote(...line);
}

function exitCodeOf({ status }: RunState, interrupt: AbortSignal): number {
  if (status === "completed") return EXIT.ok;
  if (interrupt.aborted) return EXIT.interrupted;
  return status === "waiting" ? EXIT.waiting : EXIT.failed;
}
