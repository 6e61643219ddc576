// Puts the received values back in a result that changed or lost them.
import type { Plan, PlanRole } from "#compiler";
import { countItems, type ValueFinding } from "../checkpoint/index.ts";
import type { RunFinding } from "./events.ts";
import { cellText, type Handoff, type HandoffCell } from "./handoff.ts";
import { retyped } from "./reply/edit.ts";

export interface Restoration {
  handoff: Handoff;
  values: string[];
}

type Restorable = ValueFinding & { expected: string };

/** Restores each value whose place is certain, and is absent when there is none. The rest are left as faults. */
export function restorationOf(
  plan: Plan,
  role: PlanRole,
  handoff: Handoff,
  findings: RunFinding[],
): Restoration | undefined {
  const restored = structuredClone(handoff);
  const faults = findings.filter(isRestorable);
  // From the end of a text backwards, so that the ranges before a change stay true.
  const backwards = faults.toSorted((a, b) => (b.range?.start ?? 0) - (a.range?.start ?? 0));
  const done = new Set(backwards.filter((fault) => restore(restored, fault)));
  const values = faults.filter((fault) => done.has(fault)).map(({ expected }) => expected);
  const typed = retyped(restored, role, plan);
  const isUsable = values.length > 0 && typed.faults.length === 0;
  return isUsable ? { handoff: typed.handoff, values: [...new Set(values)] } : undefined;
}

/** A role's notes are no part of its handoff, so nothing is put back in them. */
function isRestorable(finding: RunFinding): finding is Restorable {
  if (finding.kind !== "changed" && finding.kind !== "lost") return false;
  return finding.holds && !!finding.expected && !finding.quotation && finding.aside !== "notes";
}

function restore(handoff: Handoff, fault: Restorable): boolean {
  const { field, record = 0 } = fault;
  if (field === undefined) {
    const text = replaced(handoff.text, fault);
    if (text) handoff.text = text;
    return !!text;
  }
  const row = handoff.records[record];
  // A fact that no row has could belong to any of them.
  if (!row?.[field] || (fault.subject === "fact" && handoff.records.length > 1)) return false;
  const cell = fault.kind === "lost" ? refilled(row[field], fault) : changedBack(row[field], fault);
  if (cell) row[field] = cell;
  return !!cell;
}

function changedBack(cell: HandoffCell, fault: Restorable): HandoffCell | undefined {
  if (fault.aside === "reason") {
    const reason = replaced(cell.reason, fault);
    return reason ? { ...cell, reason } : undefined;
  }
  const value = replaced(cell.text ?? cellText(cell), fault);
  if (value !== fault.expected) return value ? { value, reason: cell.reason } : undefined;
  // A bare number, such as an input of that type, keeps the unit that the role gave it.
  const isBare = cell.unit && String(Number(value)) === value;
  return isBare ? { value: Number(value), unit: cell.unit } : { value };
}

/** A value takes the place of "none", and a fact also joins the others in its field. */
function refilled(cell: HandoffCell, { expected, subject }: Restorable): HandoffCell | undefined {
  const text = cellText(cell) ?? "";
  const { stated, denied } = countItems(text);
  if (stated === 0) return { value: expected };
  // "No known allergies. Dislikes olives" would contradict the fact that follows it.
  if (subject !== "fact" || denied > 0) return undefined;
  const lastLineStart = text.match(/\n *(?:[-*•] )?(?=.*$)/)?.[0];
  const value = lastLineStart ? text + lastLineStart + expected : `${text.replace(/[.;]$/, "")}; ${expected}`;
  return { value, reason: cell.reason };
}

function replaced(text: string | undefined, { range, found, expected }: Restorable): string | undefined {
  if (!range || !text || text.slice(range.start, range.end) !== found) return undefined;
  return text.slice(0, range.start) + expected + text.slice(range.end);
}
