// Follows one value through a run: where it began, who carried it, and where it changed or vanished.

import type { Kept } from "#compiler";
import { nameKey } from "#language";
import { cellText, findValue, isSameValue, type RoleState, type RunState, type ValueFinding } from "#runtime";
import type { Selected, Trace, TraceStop } from "../../panel/messages.ts";
import { isSameKept, keptName, keptOf } from "../../panel/wording.ts";

export function traceValue(run: RunState, selected: Selected): Trace | undefined {
  const record = selected.record ?? 0;
  const source = sourceOf(run, selected, record);
  const value = valueAt(run, source, record);
  if (value === undefined) return undefined;

  const first = "role" in source ? run.roles.findIndex(({ name }) => name === source.role) : -1;
  const later = run.roles.slice(first + 1).filter((role) => role.handoff);
  const stops = later.map((role) => stopAt(role, source, value, record));
  const vanished = stops[stops.findLastIndex(({ fate }) => fate !== "unmentioned") + 1];
  if (vanished && run.status === "completed" && !stops.some(({ fate }) => fate === "lost")) vanished.fate = "vanished";
  const origin: TraceStop = { role: run.roles[first]?.name, fate: "source", name: keptName(source), text: value };
  return { source, stops: [origin, ...stops] };
}

function valueAt(run: RunState, place: Kept, record: number): string | undefined {
  if ("input" in place) return run.inputs[place.input];
  const records = run.roles.find(({ name }) => name === place.role)?.handoff?.records ?? [];
  return cellText((records[record] ?? records[0])?.[place.field]);
}

function findingsOf(role: RoleState | undefined): ValueFinding[] {
  return role?.findings.filter((finding): finding is ValueFinding => "source" in finding) ?? [];
}

/** A cell that restates an input or an earlier field is followed from there. */
function sourceOf(run: RunState, selected: Selected, record: number): Kept {
  if ("input" in selected) return { input: selected.input };
  const index = run.roles.findIndex(({ name }) => name === selected.role);
  const blamed = keptOf(findingsOf(run.roles[index]).find(({ field }) => field === selected.field));
  const earlier: Kept[] = [
    ...Object.keys(run.inputs).map((input) => ({ input })),
    ...run.plan.roles
      .slice(0, index)
      .flatMap((role) => role.handoff.map(({ name }) => ({ role: role.name, field: name }))),
  ];
  const namesake = earlier.find(
    (place) => nameKey(keptName(place)) === nameKey(selected.field) && valueAt(run, place, record) !== undefined,
  );
  return blamed ?? namesake ?? { role: selected.role, field: selected.field };
}

function stopAt(role: RoleState, source: Kept, value: string, record: number): TraceStop {
  const finding = findingsOf(role).find((found) => [keptOf(found)].some((kept) => kept && isSameKept(kept, source)));
  if (finding) {
    return {
      role: role.name,
      fate: finding.kind === "lost" ? "lost" : "changed",
      name: finding.field,
      text: finding.found,
    };
  }
  const { records = [], text = "" } = role.handoff ?? {};
  const cells = records.flatMap((row) => Object.entries(row));
  const isNamesake = ([name]: [string, unknown]): boolean => nameKey(name) === nameKey(keptName(source));
  for (const [name, cell] of [...cells.filter(isNamesake), ...cells]) {
    const held = cellText(cell) ?? "";
    const found = isSameValue(value, held) ? held : findValue(value, `${held}\n${cell.reason ?? ""}`)?.text;
    if (found) return { role: role.name, fate: "kept", name, text: found };
  }
  const namesake = Object.entries(records[record] ?? records[0] ?? {}).find(isNamesake);
  if (namesake) {
    const held = cellText(namesake[1]);
    return { role: role.name, fate: held === undefined ? "lost" : "changed", name: namesake[0], text: held };
  }
  const found = findValue(value, text)?.text;
  return { role: role.name, fate: found ? "kept" : "unmentioned", text: found };
}
