import { t } from "@vscode/l10n";
import type { Plan } from "#compiler";
import { projectRoot, UsageError } from "#host";
import {
  type Decision,
  gatherInputs,
  type Handoff,
  type Mode,
  type Notice,
  type RunEvent,
  type RunHandle,
  type RunResult,
  type RunState,
  type Runs,
  rootOfRun,
  runResult,
  runsAt,
  type ServiceOptions,
  type WaitingGate,
} from "#runtime";
import { withPublicErrors } from "./errors.ts";
import { asJson } from "./json.ts";
import { runnablePlan } from "./plan.ts";
import type { Source } from "./source.ts";

const CHOICES = { provider: ["anthropic", "openai", "paste"], mode: ["chain", "single"] };

export interface RunHooks {
  /** Decides each gate in turn. With no decision the run waits, and `resume` takes it further. */
  onGate?(gate: WaitingGate, run: RunResult): Decision | undefined | Promise<Decision | undefined>;
  /** Hears each event once it is saved, and each notice. `state` is the fold of the events so far, and must not be changed. */
  onEvent?(event: RunEvent | Notice, state: RunState): void;
  /** Interrupts the run, which can then be resumed. */
  signal?: AbortSignal;
}

export interface RunOptions extends ServiceOptions, RunHooks {
  /** An input that is left out takes its default. An empty string does not. */
  inputs?: Record<string, string | number | boolean | undefined>;
  mode?: Mode;
}

export interface ResumeOptions extends RunOptions {
  /** The project that holds the run, when it is not the working folder's. */
  dir?: string;
  decision?: Decision;
  /** The gate that `decision` is for. It may be left out when only one is open. */
  gate?: string;
  /** Reruns from this role, under a new id and with the prompt as it is saved now. `inputs` and `mode` need it. */
  from?: string;
  /** With `from`: a note for that role. */
  note?: string;
  /** With `from`: stands as that role's result, so that only the roles after it run. */
  handoff?: Handoff;
}

/** Runs a chain until it ends or waits. A role that fails is no error: it is in the result. */
export function run(file: string | Source, options: RunOptions = {}): Promise<RunResult> {
  return withPublicErrors(async () => {
    const { provider = "anthropic", model, mode } = options;
    const plan = runnablePlan(file);
    const inputs = inputTexts(plan, options);
    return play(projectRoot(plan.file), options, (runs) => runs.start({ plan, inputs, provider, model, mode }));
  });
}

/** Goes on with a saved run, decides its gate, or reruns it from a role. */
export function resume(id: string, options: ResumeOptions = {}): Promise<RunResult> {
  return withPublicErrors(async () => {
    const { provider, model, mode, gate, decision, from, note, handoff } = options;
    const isMisplaced = from === undefined ? (options.inputs ?? mode ?? note ?? handoff) : (decision ?? gate);
    if (isMisplaced !== undefined)
      throw new UsageError(
        t('"inputs", "mode", "note" and "handoff" need "from". "decision" and "gate" cannot go with it.'),
      );
    const service = { provider, model, isAddressNamed: options.baseUrl !== undefined };
    return play(rootOfRun(id, options.dir), options, async (runs) => {
      if (from === undefined) return runs.resume(id, { ...service, gate, decision });
      const plan = runnablePlan((await runs.load(id)).plan.file);
      return runs.rerun(id, { ...service, plan, from, note, handoff, mode, inputs: inputTexts(plan, options) });
    });
  });
}

async function play(root: string, options: RunOptions, begin: (runs: Runs) => Promise<RunHandle>): Promise<RunResult> {
  const { onGate, onEvent, signal } = options;
  checkChoices(options);
  signal?.throwIfAborted();
  let interrupt = (): void => {};
  const interruption = new Promise<undefined>((resolve) => {
    interrupt = () => resolve(undefined);
  });
  const thrown: unknown[] = [];
  const runs = runsAt(root, options, (update) => {
    try {
      if (thrown.length === 0) onEvent?.("event" in update ? update.event : update.notice, update.state);
    } catch (error) {
      // Thrown from here, it would be recorded as a failure of the role.
      thrown.push(error);
      interrupt();
    }
  });
  signal?.addEventListener("abort", interrupt);
  try {
    for (let handle = await begin(runs); ; ) {
      await Promise.race([handle.done, interruption.then(() => runs.close())]);
      const result = asJson(runResult(await handle.done));
      if (thrown.length > 0) throw thrown[0];
      const [gate] = result.status === "waiting" && !signal?.aborted ? result.waiting : [];
      const decision = gate && (await Promise.race([interruption, onGate?.(gate, result)]));
      if (!decision) return result;
      handle = await runs.resume(result.id, { gate: gate.id, decision });
    }
  } finally {
    signal?.removeEventListener("abort", interrupt);
    await runs.close();
  }
}

function checkChoices(options: RunOptions): void {
  for (const name of ["provider", "mode"] as const) {
    const value = options[name];
    if (value !== undefined && !CHOICES[name].includes(value))
      throw new UsageError(t('"{0}" must be one of: {1}.', name, CHOICES[name].join(", ")));
  }
}

function inputTexts(plan: Plan, { inputs = {} }: RunOptions): Record<string, string> {
  const given = Object.entries(inputs).flatMap(([name, value]) => {
    if (value === undefined) return [];
    if (["string", "number", "boolean"].includes(typeof value)) return [{ name, text: String(value) }];
    throw new UsageError(t('The input "{0}" must be a string, a number or a boolean.', name));
  });
  return gatherInputs(plan, given);
}
