// `--temporal`, for the commands that send work and for the one that does it.
import { t } from "@vscode/l10n";
import { styled, UsageError } from "#host";
import type { RunHooks } from "#library";
import {
  previewOf,
  type RowRuns,
  type RunHandle,
  type RunResult,
  runResult,
  runsAt,
  type StartOptions,
} from "#runtime";
import { serveRuns, TemporalRuns, type WorkerFlags } from "../../temporal/index.ts";
import { interruption } from "../exit.ts";
import { printNote } from "../terminal.ts";
import type { ResumeFlags } from "./flags.ts";
import { asUsage } from "./usage.ts";

const WORKERS_FLAGS = {
  provider: "--provider",
  model: "--model",
  baseUrl: "--base-url",
  keysFile: "--keys-file",
  timeout: "--timeout",
  allowServer: "--allow-server",
  allowAgent: "--allow-agent",
  allowTool: "--allow-tool",
  waiveUntrusted: "--waive-untrusted",
} as const;

export function workerCommand(flags: WorkerFlags): Promise<void> {
  return asUsage(() => serveRuns(flags, printNote, interruption), flags.provider);
}

/** Somebody who names a local model must not find that their data went to the workers' service instead. */
export function checkSenderFlags(flags: ResumeFlags): void {
  if (flags.temporal === undefined) {
    if (flags.taskQueue !== undefined) throw new UsageError(t("--task-queue goes with --temporal ADDRESS."));
    return;
  }
  const [, flag] = Object.entries(WORKERS_FLAGS).find(([name]) => flags[name as keyof ResumeFlags] !== undefined) ?? [];
  if (flag)
    throw new UsageError(t("With --temporal, {0} is the worker's to set. Give it to `rolechain worker`.", flag));
}

export async function withWorkers(
  root: string,
  flags: ResumeFlags,
  work: (runs: TemporalRuns) => Promise<void>,
  tell = (message: string): void => printNote(styled("yellow", message)),
): Promise<void> {
  const runs = await TemporalRuns.open(root, flags, tell);
  try {
    await work(runs);
  } finally {
    await runs.close();
  }
}

/** For `--dry-run`, which needs no server. It knows the rows by their run files alone. */
export function unsentRuns(root: string): RowRuns {
  return Object.assign(runsAt(root), { preview: (options: StartOptions) => previewOf(options) });
}

/** Follows one run through its gates, as the library does with a local one. */
export async function followRun(
  runs: TemporalRuns,
  hooks: RunHooks,
  begin: () => Promise<RunHandle>,
): Promise<RunResult> {
  runs.onUpdate = (update) => "event" in update && hooks.onEvent?.(update.event, update.state);
  let handle = await begin();
  const interrupt = interruption();
  interrupt.addEventListener("abort", () => void runs.stop(handle.id));
  for (;;) {
    const result = runResult(await handle.done);
    const [gate] = result.status === "waiting" && !interrupt.aborted ? result.waiting : [];
    const decision = gate && (await hooks.onGate?.(gate, result));
    if (!decision) return result;
    handle = await runs.resume(result.id, { gate: gate.id, decision });
  }
}
