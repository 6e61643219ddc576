import type { PlanRole } from "#compiler";
import type { Draft } from "../events.ts";
import { cellText } from "../handoff.ts";
import type { Fault } from "./validate.ts";

/** A pasted draft made valid: what could not be read is "not stated" and listed, for a person to correct. */
export function withGaps(draft: Draft, role: PlanRole, allFaults: Fault[]): Draft {
  const faults = allFaults.filter((fault) => fault.role === role.name);
  if (faults.length === 0) return draft;
  if (role.handoff.length === 0) return { ...draft, unread: [] };

  const places = new Set(faults.map(({ record, field }) => `${record} ${field?.name}`));
  const found = draft.handoff.records;
  const records = (found.length > 0 ? found : [{}]).map((record: (typeof found)[number], index) => {
    const cells = role.handoff.map(({ name }) => {
      const cell = Object.hasOwn(record, name) ? record[name] : undefined;
      if (cell && !places.has(`${index} ${name}`)) return [name, cell];
      const said = [cellText(cell), cell?.reason].filter(Boolean).join(" — ");
      return [name, { value: null, ...(said && { reason: said }) }];
    });
    return Object.fromEntries(cells);
  });
  const unread = role.handoff.filter((field) => faults.some((fault) => !fault.field || fault.field === field));
  return {
    ...draft,
    handoff: { records: role.allowsRows ? records : records.slice(-1) },
    unread: unread.map(({ name }) => name),
  };
}
