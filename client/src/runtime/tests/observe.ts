// What a run gives for the subject of an expectation.
import type { Plan, PlanRole, Subject } from "#compiler";
import { nameKey } from "#language";
import { cellText, type Handoff, type HandoffCell } from "../engine/handoff.ts";
import type { RoleState, RunState } from "../engine/state.ts";

/** The roles that can give the subject, in order. Empty when this version of the chain has no such thing. */
export function ownersOf({ roles }: Plan, subject: Subject): PlanRole[] {
  if (subject.kind === "answer") return roles.slice(-1);
  const named = "role" in subject ? subject.role : undefined;
  const owners = roles.filter(({ name }) => named === undefined || nameKey(name) === nameKey(named));
  if (subject.kind !== "field") return owners;
  return owners.filter((role) => fieldNamesOf(role).some((name) => nameKey(name) === nameKey(subject.field)));
}

function fieldNamesOf({ handoff, answerParts }: PlanRole): string[] {
  return [...handoff.map(({ name }) => name), ...answerParts];
}

/** The role's result, also while a gate holds it. Absent when the run did not get so far. */
export function resultOf(run: RunState, name: string): Handoff | undefined {
  const { status, handoff } = roleIn(run, name);
  return status === "done" || status === "waiting" ? handoff : undefined;
}

export function roleIn({ roles }: RunState, name: string): RoleState {
  return roles.find((role) => role.name === name) as RoleState;
}

/** A cell for each row. Without a field, a row's cell is all its text. */
export function cellsOf({ records, text }: Handoff, field?: string): HandoffCell[] {
  if (field === undefined) return text ? [{ value: text }] : records.map((record) => ({ value: recordText(record) }));
  const isMeant = ([name]: [string, HandoffCell]): boolean => nameKey(name) === nameKey(field);
  return records.map((record) => Object.entries(record).find(isMeant)?.[1] ?? { value: null });
}

export function handoffText(handoff: Handoff): string {
  return cellsOf(handoff)
    .map(({ value }) => value)
    .join("\n\n");
}

function recordText(record: Record<string, HandoffCell>): string {
  return Object.entries(record)
    .map(([name, cell]) => `${name}: ${cellText(cell) ?? "—"}${cell.reason ? ` — ${cell.reason}` : ""}`)
    .join("\n");
}
