// Puts the received values back in a result that changed or lost them.
import type { Plan, PlanRole } from "#compiler";
import type { RunFinding } from "./events.ts";
import { cellText, type Handoff, type HandoffCell } from "./handoff.ts";
import { retyped } from "./reply/edit.ts";

/** Longer than this, a value does not fit on a button. */
const LONGEST_VALUE = 60;

export interface Restoration {
  handoff: Handoff;
  values: string[];
}

/** Restores each value whose place is certain, and is absent when there is none. The rest are left as faults. */
export function restorationOf(
  plan: Plan,
  role: PlanRole,
  handoff: Handoff,
  findings: RunFinding[],
): Restoration | undefined {
  const restored = structuredClone(handoff);
  const values = findings.flatMap((finding) => (finding.holds && restore(restored, finding)) || []);
  const { handoff: typed, faults } = retyped(restored, role, plan);
  const isUsable = values.length > 0 && faults.length === 0;
  return isUsable ? { handoff: typed, values: [...new Set(values)] } : undefined;
}

/** Gives the value, if it was put back. */
function restore(handoff: Handoff, finding: RunFinding): string | undefined {
  if ((finding.kind !== "changed" && finding.kind !== "lost") || finding.quotation) return undefined;
  const { field, record = 0, expected, found } = finding;
  if (!expected || expected.length > LONGEST_VALUE) return undefined;
  if (field === undefined) {
    const text = replacedOnce(handoff.text, found, expected);
    if (text) handoff.text = text;
    return text && expected;
  }
  const row = handoff.records[record];
  const cell = row?.[field] && restoredCell(row[field], found, expected);
  if (row && cell) row[field] = cell;
  return cell && expected;
}

function restoredCell(cell: HandoffCell, found: string | undefined, expected: string): HandoffCell | undefined {
  if (cellText(cell) === found) {
    // A bare number, such as an input of that type, keeps the unit that the role gave it.
    const isBare = cell.unit && String(Number(expected)) === expected;
    return isBare ? { value: Number(expected), unit: cell.unit } : { value: expected };
  }
  const value = replacedOnce(cellText(cell), found, expected);
  if (value) return { value, reason: cell.reason };
  const reason = replacedOnce(cell.reason, found, expected);
  return reason ? { ...cell, reason } : undefined;
}

/** Where the same words stand twice, one of them may be right, so neither is touched. */
function replacedOnce(text: string | undefined, found: string | undefined, expected: string): string | undefined {
  const parts = text && found ? text.split(found) : [];
  return parts.length === 2 ? parts.join(expected) : undefined;
}
