// Who depends on whom, and what each role is given.
import type { Plan, PlanRole } from "#compiler";
import type { Mode, Received } from "./events.ts";
import type { Handoff } from "./handoff.ts";
import { marked } from "./orders.ts";
import { handoffText } from "./prompt/data.ts";
import type { RunState } from "./state.ts";

export function dependenciesOf(plan: Plan, mode: Mode, role: PlanRole): string[] {
  if (mode === "single") return plan.roles.slice(0, plan.roles.indexOf(role)).map(({ name }) => name);
  return [...role.receives.roles.map((source) => source.role), ...(role.returnsTo ? [role.returnsTo] : [])];
}

/** `names`, and every role that builds on one of them, in the chain's order. */
export function withDependants(plan: Plan, mode: Mode, names: string[]): string[] {
  const affected = new Set(names);
  for (const role of plan.roles) {
    if (dependenciesOf(plan, mode, role).some((name) => affected.has(name))) affected.add(role.name);
  }
  return plan.roles.map(({ name }) => name).filter((name) => affected.has(name));
}

export function readsUntrustedInput({ inputs }: Plan, role: PlanRole): boolean {
  return inputs.some(({ name, untrusted }) => untrusted && role.receives.inputs.includes(name));
}

export function receivedBy(run: RunState, role: PlanRole): Received[] {
  return [...inputsFor(run, role), ...handoffsFor(run, role), ...remarksFor(run, role), ...noteFor(run, role)];
}

function inputsFor({ plan, inputs, roles }: RunState, role: PlanRole): Received[] {
  const seen = roles.flatMap((other) => other.received ?? []).filter((item) => item.kind === "input");
  return plan.inputs
    .filter(({ name }) => role.receives.inputs.includes(name))
    .map(({ name, untrusted }) => {
      // A preview may lack an input, and a plain lookup of one named "constructor" would find Object's own.
      const text = (Object.hasOwn(inputs, name) && inputs[name]) || "";
      // Marking a long input takes time, so it is done once a run.
      const known = seen.find((item) => item.name === name && item.text === text && item.untrusted === untrusted);
      return known ?? { kind: "input", name, ...marked(text, untrusted) };
    });
}

function handoffsFor(run: RunState, role: PlanRole): Received[] {
  return role.receives.roles.flatMap(({ role: name, fields }) => {
    const source = run.roles.find((other) => other.name === name);
    if (!source?.handoff) return [];
    const handoff = fields ? narrowed(source.handoff, fields) : source.handoff;
    // Notes may speak of any field, so a role that is given only some fields does not get them.
    const notes = fields ? undefined : source.notes;
    return [
      { kind: "handoff" as const, name, handoff, notes, ...marked(handoffText(handoff, notes), source.untrusted) },
    ];
  });
}

function narrowed({ records }: Handoff, fields: string[]): Handoff {
  const cut = records.map((record) => Object.entries(record).filter(([name]) => fields.includes(name)));
  return { records: cut.map((cells) => Object.fromEntries(cells)) };
}

/** The writer gets its last draft and all remarks. The reviewer gets its own remarks, to see that they were met. */
function remarksFor({ returns }: RunState, { name }: PlanRole): Received[] {
  const last = returns.findLast((sent) => sent.to === name);
  const draft: Received[] = last?.draft
    ? [{ kind: "draft", name, ...marked(handoffText(last.draft), last.untrusted) }]
    : [];
  const remarks = returns
    .filter((sent) => sent.to === name || sent.role === name)
    .map((sent): Received => ({ kind: "remarks", name: sent.role, ...marked(sent.remarks, sent.untrusted) }));
  return [...draft, ...remarks];
}

function noteFor({ origin, plan, mode, roles }: RunState, role: PlanRole): Received[] {
  if (!origin?.note) return [];
  // When a person supplied the result of that role, the note is for those that take it up.
  const isSupplied = roles.some((other) => other.name === origin.role && other.carried);
  const isForRole = isSupplied ? dependenciesOf(plan, mode, role).includes(origin.role) : role.name === origin.role;
  return isForRole ? [{ kind: "note", name: origin.role, ...marked(origin.note, false) }] : [];
}
