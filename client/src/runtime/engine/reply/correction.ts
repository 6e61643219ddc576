import type { PlanRole } from "#compiler";
import type { Draft } from "../events.ts";
import { cellText, type Handoff } from "../handoff.ts";
import { handoffText } from "../prompt/data.ts";
import type { Fault } from "./faults.ts";

/** A draft made valid: what could not be read is "not stated" and listed, for a person to correct. */
export function withGaps(draft: Draft, role: PlanRole, allFaults: Fault[]): Draft {
  const causes = allFaults.filter((fault) => fault.role === role.name);
  if (causes.length === 0) return draft;
  if (role.handoff.length === 0) return { ...draft, unread: [], causes };

  const places = new Set(causes.map(({ record, field }) => `${record} ${field?.name ?? ""}`));
  // A fault that names a record and no field is of all its fields.
  const isAtFault = (record: number, name: string): boolean =>
    places.has(`${record} ${name}`) || places.has(`${record} `);
  const found = draft.handoff.records;
  const records = (found.length > 0 ? found : [{}]).map((record: Handoff["records"][number], index) => {
    const cells = role.handoff.map(({ name }) => {
      const cell = Object.hasOwn(record, name) ? record[name] : undefined;
      if (cell && !isAtFault(index, name)) return [name, cell];
      const said = [cellText(cell), cell?.reason].filter(Boolean).join(" — ");
      return [name, { value: null, ...(said && { reason: said }) }];
    });
    return Object.fromEntries(cells);
  });
  const unread = role.handoff.filter((field) => causes.some((fault) => !fault.field || fault.field === field));
  const surplus = role.allowsRows ? [] : records.splice(0, records.length - 1);
  const setAside = [...(draft.setAside ?? [])];
  if (surplus.length > 0) setAside.push({ kind: "superseded", text: handoffText({ records: surplus }) });
  return {
    ...draft,
    handoff: { records },
    ...(setAside.length > 0 && { setAside }),
    unread: unread.map(({ name }) => name),
    causes,
  };
}
