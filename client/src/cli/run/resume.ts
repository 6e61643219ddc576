import { t } from "@vscode/l10n";
import type { Plan } from "#compiler";
import { UsageError } from "#host";
import { resume } from "#library";
import {
  chosenGate,
  type Decision,
  editFromText,
  type Handoff,
  type RerunOptions,
  type RunHandle,
  type RunState,
  roleNamed,
  rootOfRun,
  runsAt,
} from "#runtime";
import type { TemporalRuns } from "../../temporal/index.ts";
import { readPrompt, runnablePlan } from "../plan.ts";
import { readInputs, readText, readValue } from "./arguments.ts";
import { attend } from "./attend.ts";
import type { ResumeFlags } from "./flags.ts";
import { checkSenderFlags, followRun, withWorkers } from "./temporal.ts";
import { asUsage } from "./usage.ts";

export async function resumeCommand(id: string, flags: ResumeFlags): Promise<void> {
  if (flags.from === undefined && ((flags.note !== undefined && !flags.retry) || flags.input || flags.mode)) {
    throw new UsageError(t("--note, --input and --mode apply to a rerun. Add --from ROLE."));
  }
  if (flags.always && !flags.approve) throw new UsageError(t("--always goes with --approve."));
  checkSenderFlags(flags);
  const root = rootOfRun(id, flags.dir);
  if (flags.temporal !== undefined)
    return asUsage(() => withWorkers(root, flags, (runs) => resumeOnWorkers(runs, id, root, flags)), "temporal");
  const run = await asUsage(() => runsAt(root).load(id));

  await asUsage(async () => {
    const { from } = flags;
    const step =
      from === undefined
        ? { decision: await decisionOf(run, flags), note: undefined }
        : await rerunOf(run, from, flags);
    if (step) await attend(root, flags, (hooks) => resume(id, { ...flags, ...step, ...hooks, dir: root }));
  }, flags.provider ?? run.service.provider);
}

async function resumeOnWorkers(runs: TemporalRuns, id: string, root: string, flags: ResumeFlags): Promise<void> {
  const { from, gate, note, mode } = flags;
  const run = await runs.load(id);
  const follow = (begin: () => Promise<RunHandle>): Promise<void> =>
    attend(root, flags, (hooks) => followRun(runs, hooks, begin));
  if (from === undefined) {
    const decision = await decisionOf(run, flags);
    return follow(() => runs.resume(id, { decision, gate }));
  }
  const rerun = await rerunOf(run, from, flags);
  if (rerun) await follow(() => runs.rerun(id, { ...rerun, from, note, mode }));
}

async function decisionOf(
  run: RunState,
  { gate, approve, always, reject, end, restore, retry, note, answer, edit }: ResumeFlags,
): Promise<Decision | undefined> {
  if (approve) return { kind: "approve", always };
  if (reject) return { kind: "reject" };
  if (restore) return { kind: "restore" };
  if (retry) return { kind: "retry", note };
  if (end) return { kind: "end" };
  if (answer !== undefined) return { kind: "answer", text: await readValue(answer) };
  if (edit === undefined) return undefined;
  return { kind: "edit", handoff: await readEdit(edit, run, run.plan, chosenGate(run, gate).role) };
}

/** Absent when the prompt, as it is now, cannot run. */
async function rerunOf(
  run: RunState,
  from: string,
  { edit, input }: ResumeFlags,
): Promise<Pick<RerunOptions, "plan" | "handoff" | "inputs"> | undefined> {
  const plan = await runnablePlan(await readPrompt(run.plan.file));
  if (!plan) return undefined;
  const handoff = edit === undefined ? undefined : await readEdit(edit, run, plan, from);
  return { plan, handoff, inputs: await readInputs(plan, input) };
}

async function readEdit(path: string, run: RunState, plan: Plan, name: string): Promise<Handoff> {
  const role = roleNamed(plan, name);
  return editFromText(
    await readText(path),
    role,
    run.plan,
    run.roles.find((other) => other.name === role.name)?.handoff,
  );
}
