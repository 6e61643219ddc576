import { t } from "@vscode/l10n";
import type { Plan, PlanRole } from "#compiler";
import { nameKey } from "#language";
import { checkTurn, type Turn } from "../checkpoint/index.ts";
import type { RerunOptions } from "./api.ts";
import type { CarriedRole, RunStarted } from "./events.ts";
import { readsUntrustedInput, withDependants } from "./flow.ts";
import { RunError } from "./problem.ts";
import { validEdit } from "./reply/edit.ts";
import { faultsOf } from "./reply/validate.ts";
import { checkedTurn } from "./sources.ts";
import { inputsOf, runStarted } from "./start.ts";
import type { RoleState, RunState } from "./state.ts";

/** The first event of a rerun. It holds a copy of each result that still stands, so either run can be deleted. */
export function rerunStarted(id: string, old: RunState, options: RerunOptions): RunStarted {
  const { plan, provider = old.service.provider, note } = options;
  const isSameService = provider === old.service.provider;
  const started = runStarted(id, {
    plan,
    inputs: { ...unchangedInputs(old, options), ...options.inputs },
    provider,
    mode: options.mode ?? plan.mode ?? (isSameService && plan.fitsSingleMode ? old.mode : undefined),
  });
  const from = roleNamed(plan, options.from);
  const current = old.roles.find(({ name }) => name === from.name)?.handoff;
  const supplied =
    options.handoff && suppliedResult(old, from, validEdit(options.handoff, from, plan, current), started);

  const stale = plan.roles.filter((role) => role !== from && !stillStands(old, role, started)).map(({ name }) => name);
  const redo = withDependants(plan, started.mode, [from.name, ...stale]);
  const carried = old.roles.filter(({ name }) => plan.roles.some((role) => role.name === name) && !redo.includes(name));
  const origin = {
    run: old.id,
    role: from.name,
    note,
    carried: [...carried.map(resultOf), ...(supplied ? [supplied] : [])],
  };
  return { ...started, origin };
}

/** An input may be given again under another spelling of its name. */
function unchangedInputs(old: RunState, { plan, inputs = {} }: RerunOptions): Record<string, string> {
  const changed = new Set(Object.keys(inputs).map(nameKey));
  return Object.fromEntries(Object.entries(inputsOf(plan, old.inputs)).filter(([name]) => !changed.has(nameKey(name))));
}

/** By its name in any spelling, or by its number. */
export function roleNamed(plan: Plan, name: string): PlanRole {
  const role = plan.roles.find((other) => nameKey(other.name) === nameKey(name)) ?? plan.roles[Number(name) - 1];
  if (role) return role;
  const names = plan.roles.map((other) => other.name).join(", ");
  throw new RunError("usage", t('No role is named "{0}". The roles: {1}.', name, names));
}

/** A result is not carried past a changed input, a changed field, or a safeguard that was added since. */
function stillStands(old: RunState, role: PlanRole, { plan, inputs }: RunStarted): boolean {
  const before = old.roles.find(({ name }) => name === role.name);
  const oldSpec = old.plan.roles.find(({ name }) => name === role.name);
  if (before?.status !== "done" || !before.handoff || faultsOf(role, before.handoff).length > 0) return false;
  if ((role.approve && !oldSpec?.approve) || (role.verify && !oldSpec?.verify)) return false;
  if (readsUntrustedInput(plan, role) && !before.untrusted) return false;
  if (role.receives.inputs.some((name) => Object.hasOwn(old.inputs, name) && old.inputs[name] !== inputs[name]))
    return false;
  return !oldSpec || !failsNewKeep(checkedTurn(old, oldSpec, before), plan, role);
}

/** Whether the new `keep` settings give an old turn a blocking finding that it did not have. */
function failsNewKeep(turn: Turn, { keep }: Plan, { keep: owes }: PlanRole): boolean {
  if (JSON.stringify([turn.keep, turn.owes]) === JSON.stringify([keep, owes])) return false;
  const holding = (checked: Turn): string[] =>
    checkTurn(checked).findings.flatMap((finding) => (finding.holds ? JSON.stringify(finding) : []));
  const known = new Set(holding(turn));
  return holding({ ...turn, keep, owes }).some((finding) => !known.has(finding));
}

function suppliedResult(
  old: RunState,
  role: PlanRole,
  handoff: CarriedRole["handoff"],
  { plan }: RunStarted,
): CarriedRole {
  const before = old.roles.find(({ name }) => name === role.name);
  if (!before?.received) {
    throw new RunError(
      "usage",
      t('The role "{0}" did not run, so it has no handoff to edit. Rerun from it without an edit.', role.name),
    );
  }
  const edited = { ...before, handoff, summary: undefined, account: undefined, edited: true };
  return resultOf({ ...edited, ...checkTurn(checkedTurn({ ...old, plan }, role, edited)) });
}

function resultOf(role: RoleState): CarriedRole {
  const { summary, notes, setAside, account, received = [], findings, proposed, untrusted, edited = false } = role;
  const handoff = role.handoff ?? { records: [] };
  return {
    role: role.name,
    handoff,
    summary,
    notes,
    setAside,
    account,
    received,
    findings,
    proposed,
    untrusted,
    edited,
  };
}
