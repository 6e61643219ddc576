import { t } from "@vscode/l10n";
import type { Plan } from "#compiler";
import { UsageError } from "#host";
import {
  asUsage,
  chosenGate,
  type Decision,
  editFromText,
  type Handoff,
  type RunHandle,
  type RunState,
  type Runs,
  roleNamed,
  rootOfRun,
  runsAt,
} from "#runtime";
import { readInputs, readText, readValue } from "./arguments.ts";
import { attend } from "./attend.ts";
import type { ResumeFlags } from "./flags.ts";
import { progressPrinter } from "./progress.ts";

export async function resumeCommand(id: string, flags: ResumeFlags): Promise<void> {
  if (flags.from === undefined && (flags.note !== undefined || flags.input || flags.mode)) {
    throw new UsageError(t("--note, --input and --mode apply to a rerun. Add --from ROLE."));
  }
  if (flags.always && !flags.approve) throw new UsageError(t("--always goes with --approve."));
  const root = rootOfRun(id, flags.dir);
  const runs = runsAt(root, flags, progressPrinter());
  const run = await asUsage(() => runs.load(id));
  const { provider, model, gate, from } = flags;

  await asUsage(async () => {
    const handle =
      from === undefined
        ? await runs.resume(id, { provider, model, gate, decision: await decisionOf(run, flags) })
        : await rerun(runs, run, from, flags);
    if (handle) await attend(runs, handle, root, flags);
  }, provider ?? run.service.provider);
}

async function decisionOf(
  run: RunState,
  { gate, approve, always, reject, answer, edit }: ResumeFlags,
): Promise<Decision | undefined> {
  if (approve) return { kind: "approve", always };
  if (reject) return { kind: "reject" };
  if (answer !== undefined) return { kind: "answer", text: await readValue(answer) };
  if (edit === undefined) return undefined;
  return { kind: "edit", handoff: await readEdit(edit, run, run.plan, chosenGate(run, gate).role) };
}

async function rerun(runs: Runs, run: RunState, from: string, flags: ResumeFlags): Promise<RunHandle | undefined> {
  const { provider, model, mode, note, edit } = flags;
  const plan = await (await import("../plan.ts")).runnablePlan(run.plan.file);
  if (!plan) return undefined;
  const handoff = edit === undefined ? undefined : await readEdit(edit, run, plan, from);
  return runs.rerun(run.id, {
    plan,
    from,
    note,
    handoff,
    provider,
    model,
    mode,
    inputs: await readInputs(flags.input),
  });
}

async function readEdit(path: string, run: RunState, plan: Plan, name: string): Promise<Handoff> {
  const role = roleNamed(plan, name);
  return editFromText(await readText(path), role, run.roles.find((other) => other.name === role.name)?.handoff);
}
