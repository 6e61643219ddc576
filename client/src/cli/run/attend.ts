// Sees a run through at the command line: shows it, asks at its gates where there is a terminal, and reports its end.

import { styled } from "#host";
import { RolechainError, type RunHooks, type RunResult } from "#library";
import {
  answerOf,
  type Decision,
  decide,
  type Gate,
  openGates,
  RunError,
  type RunState,
  roleAt,
  runResult,
  runsAt,
} from "#runtime";
import { EXIT, interruption } from "../exit.ts";
import { print, printJson, printNote } from "../terminal.ts";
import { closingLines } from "./closing.ts";
import { askDecision, hasTerminal } from "./dialogue.ts";
import type { RunFlags } from "./flags.ts";
import { progressPrinter } from "./progress.ts";

export async function attend(
  root: string,
  flags: RunFlags,
  play: (hooks: RunHooks) => Promise<RunResult>,
): Promise<void> {
  const showProgress = progressPrinter();
  const interrupt = new AbortController();
  let run: RunState | undefined;
  try {
    const { id } = await play({
      signal: interrupt.signal,
      onEvent(event, state) {
        // Until the run has begun there is nothing to save, so Ctrl-C ends the process at once.
        if (!run) interruption().addEventListener("abort", () => interrupt.abort());
        run = state;
        showProgress(event, state);
      },
      onGate: (gate) => (run && hasTerminal() ? decideAtTerminal(run, gate) : undefined),
    });
    // A run that was completed already gives no event, nor does one that is left to the workers.
    if (!run || run.status === "running") run = await runsAt(root).load(id);
  } catch (error) {
    if (!run || !(error instanceof RolechainError)) throw error;
    printNote(styled("red", error.message));
    run = await runsAt(root).load(run.id);
  }
  report(run, root, flags);
  process.exitCode = exitCodeOf(run, interrupt.signal);
}

/** Asks again while the decision does not fit the gate. */
export async function decideAtTerminal(run: RunState, gate: Gate): Promise<Decision | undefined> {
  for (;;) {
    const decision = await askDecision(gate, roleAt(run, gate));
    try {
      if (decision) decide(run, decision, gate.id);
      return decision;
    } catch (error) {
      if (!(error instanceof RunError)) throw error;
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
