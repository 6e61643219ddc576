// Everything that a role saw, in the form that the checkpoint takes.
import type { PlanRole, Template } from "#compiler";
import { type Turn as CheckedTurn, type Output, readAmount } from "../checkpoint/index.ts";
import { briefFor, isLast, sourcesOf } from "./brief.ts";
import { cellText, type Handoff } from "./handoff.ts";
import { withNames } from "./prompt/data.ts";
import { type RoleState, type RunState, thisRound } from "./state.ts";

export function checkedTurn(run: RunState, spec: PlanRole, role: RoleState): CheckedTurn {
  const received = role.received ?? [];
  // In `mode: single` a note or an answer went to the role that opened the conversation, and served all after it.
  const author = run.roles.find(({ name }) => name === role.draftedBy && name !== role.name);
  const fromPeople = [...received, ...(author?.received ?? [])].filter(({ kind }) =>
    ["note", "answer", "remarks"].includes(kind),
  );
  const inputs = received
    .filter(({ kind }) => kind === "input")
    .map(({ name, text }) => [name, withCurrency(name, text, run.plan.prompt)]);
  const notesOf = (name: string): string | undefined => run.roles.find((other) => other.name === name)?.notes;
  const { records, text } = withUnits(role.handoff ?? { records: [] });
  const isFinal = isLast(run.plan, spec);
  return {
    role: spec.name,
    isLast: isFinal,
    task: withNames(spec.section),
    background: [
      ...authorsText(run, spec),
      ...[...fromPeople, ...toolResultsOf(role)].map(({ text }) => text),
      ...received.flatMap(({ notes }) => notes ?? []),
    ],
    inputs: Object.fromEntries(inputs),
    handoffs: received.flatMap(({ name, handoff }) =>
      handoff ? [{ role: name, output: { ...withUnits(handoff), notes: notesOf(name) } }] : [],
    ),
    keep: run.plan.keep,
    owes: spec.keep,
    quoted: role.edited ? [] : briefFor(run, spec).quoted,
    // The fields of a final answer are parts of its text.
    output: { records: isFinal && text ? [] : records, text, notes: role.notes },
    account: role.account,
  };
}

/** The shared text and the other roles' sections, where authors put data too. One reply for all roles saw them all. */
export function authorsText({ plan, mode }: RunState, spec: PlanRole): string[] {
  const others = mode === "single" ? plan.roles.filter(({ name }) => name !== spec.name) : sourcesOf(plan, spec);
  return [plan.shared, ...others.map(({ section }) => section)].map(withNames);
}

export function toolResultsOf(role: RoleState): { tool: string; text: string }[] {
  const done = thisRound(role, role.toolUses).filter(({ outcome }) => outcome === "done");
  return done.map(({ tool, result }) => ({ tool, text: result?.text ?? "" }));
}

/** A bare number takes the currency that the prompt writes beside its slot, as in `€{{budget}}`. */
function withCurrency(name: string, text: string, prompt: Template): string {
  if (!/^\d[\d.,\s]{0,20}$/.test(text)) return text;
  const at = prompt.findIndex((part) => typeof part !== "string" && "input" in part && part.input === name);
  const [before, after] = [prompt[at - 1], prompt[at + 1]].map((part) =>
    at >= 0 && typeof part === "string" ? part : "",
  );
  const written = `${before?.match(/\p{Sc} ?$/u) ?? ""}${text.trim()}${after?.match(/^ ?[\p{L}\p{Sc}]+/u) ?? ""}`;
  const amount = readAmount(written);
  return amount?.isMoney ? written.slice(amount.start, amount.end) : text;
}

function withUnits({ records, text }: Handoff): Output {
  // The records of an answer only repeat parts of its text.
  if (text) return { records: [], text };
  const joined = records.map((record) =>
    Object.entries(record).map(([name, cell]) => [name, cell.unit ? { ...cell, value: cellText(cell) } : cell]),
  );
  return { records: joined.map((cells) => Object.fromEntries(cells)), text };
}
