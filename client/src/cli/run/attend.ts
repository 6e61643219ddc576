// Sees a run through at the command line: shows it, asks at its gates where there is a terminal, and reports its end.
import { t } from "@vscode/l10n";
import {
  answerOf,
  openGates,
  type RoleState,
  RunError,
  type RunHandle,
  type RunState,
  type Runs,
  spendingOf,
} from "../../engine/index.ts";
import { openRuns } from "../../runs.ts";
import { EXIT, interruption } from "../exit.ts";
import { print, printJson, printNote, styled } from "../terminal.ts";
import type { RunFlags, ServiceFlags } from "./commands.ts";
import { consentStore } from "./consents.ts";
import { gateLines, type Line, spendingText, statusText } from "./describe.ts";
import { askDecision, hasTerminal } from "./dialogue.ts";
import { resumeCommands } from "./next-steps.ts";
import { progressPrinter } from "./progress.ts";
import { runResult } from "./result.ts";
import { connectFromEnvironment, explainProblem } from "./service.ts";

export function runsAt(root: string, flags: ServiceFlags = {}): Runs {
  return openRuns({
    root,
    connect: (name) => connectFromEnvironment(name, flags),
    consents: consentStore(flags),
    onUpdate: progressPrinter(),
  });
}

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

/** How the run stands, and the commands that take it further. */
export function closingLines(run: RunState, root: string, flags?: ServiceFlags): Line[] {
  const problems = run.roles.flatMap(({ name, problem }): Line[] =>
    problem ? [[styled("red", `✗ ${name}: `), explainProblem(problem, run.service.provider)]] : [],
  );
  const gates = openGates(run).flatMap((gate) => gateLines(gate, roleOf(run, gate.role)));
  const spending = spendingOf(run.roles);
  const findings = run.roles.flatMap((role) => role.findings).length;
  const figures = [spending.input > 0 && spendingText(spending), findings > 0 && t("findings: {0}", findings)].filter(
    Boolean,
  );
  const commands = resumeCommands(run, root, flags);
  const lead = run.roles.some(({ status }) => status === "done")
    ? t("Finished roles are kept. To go on:")
    : t("To go on:");
  return [
    ...problems,
    ...gates,
    [
      styled("bold", t("Run {0}: {1}", run.id, statusText(run.status))),
      styled("dim", figures.length > 0 ? ` (${figures.join(", ")})` : ""),
    ],
    ...(commands.length > 0 ? [[lead], ...commands.map((command) => [`  ${command}`])] : []),
  ];
}

async function decideAtTerminal(runs: Runs, run: RunState): Promise<RunHandle | undefined> {
  for (const [gate] = openGates(run); gate; ) {
    const decision = await askDecision(gate, roleOf(run, gate.role));
    if (!decision) break;
    try {
      return await runs.resume(run.id, { gate: gate.id, decision });
    } catch (error) {
      if (!(error instanceof RunError) || error.code !== "usage") throw error;
      printNote(styled("red", error.message));
    }
  }
  return undefined;
}

function report(run: RunState, root: string, flags: RunFlags): void {
  const answer = answerOf(run);
  const paste = openGates(run).find((gate) => gate.kind === "paste");
  if (flags.format === "json") printJson(runResult(run));
  else if (run.status === "completed") print(answer ?? "");
  // On standard output, so that it can be piped to the clipboard.
  else if (paste && !hasTerminal()) print(paste.message);
  for (const line of closingLines(run, root, flags)) printNote(...line);
}

function exitCodeOf({ status }: RunState, interrupt: AbortSignal): number {
  if (status === "completed") return EXIT.ok;
  if (interrupt.aborted) return EXIT.interrupted;
  return status === "waiting" ? EXIT.waiting : EXIT.failed;
}

function roleOf(run: RunState, name: string): RoleState {
  return run.roles.find((role) => role.name === name) as RoleState;
}
