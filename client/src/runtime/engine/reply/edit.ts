// A handoff that a person wrote is read like a model's, but a person's word is final: only a value that is unclear is refused.
import { t } from "@vscode/l10n";
import type { Plan, PlanRole } from "#compiler";
import type { Handoff } from "../handoff.ts";
import { RunError } from "../problem.ts";
import { describeFaults, type Fault } from "./faults.ts";
import { isObject, parseJson } from "./json.ts";
import { recordsInJson } from "./json-records.ts";
import { readFields, typedRecords } from "./part.ts";
import { settingFor } from "./read.ts";
import { textHandoff, textInJson } from "./text-part.ts";
import { faultsOf } from "./validate.ts";

/** A form may give every value as a string. `current` is what the edit was made from. */
export function validEdit(edit: Handoff, role: PlanRole, plan: Plan, current?: Handoff): Handoff {
  const { handoff, faults } = retyped(withEditedTexts(edit, current), role, plan);
  refuse(faults, role);
  return handoff;
}

/** A handoff whose values were changed, with each brought to its type again, and no `text` left of an old value. */
export function retyped(edit: Handoff, role: PlanRole, plan: Plan): { handoff: Handoff; faults: Fault[] } {
  const setting = settingFor(plan, "nothing");
  const raw = recordsInJson(edit.records, role.handoff).records;
  const { records, faults } = typedRecords(raw, role, setting.hasDecimalComma);
  const handoff = role.handoff.length > 0 ? { records } : textHandoff(textInJson(edit.text), role, setting);
  return { handoff, faults: faults.length > 0 ? faults : faultsOf(role, handoff) };
}

/** An edit written as text: JSON, a table or `Field: value` lines. Fields that it leaves out keep their values. */
export function editFromText(written: string, role: PlanRole, plan: Plan, current?: Handoff): Handoff {
  const [text, json] = [written.replace(/\r\n?/g, "\n"), parseJson(written)];
  if (role.handoff.length === 0)
    return { records: [], text: isObject(json) && typeof json.text === "string" ? json.text : text };
  // A handoff as the run prints it is compared with the current one cell by cell, so it is not read yet.
  if (isObject(json) && Array.isArray(json.records) && !/: *\d{16}/.test(text))
    return filled({ records: json.records }, current);
  const { handoff, faults } = readFields([text], role, settingFor(plan, "nothing"));
  refuse(
    faults.filter(({ kind }) => kind !== "two-versions"),
    role,
  );
  return filled(handoff, current);
}

function filled({ records }: Handoff, current: Handoff | undefined): Handoff {
  if (records.length !== current?.records.length) return { records };
  return { records: records.map((record, index) => ({ ...current.records[index], ...record })) };
}

/** A cell has both a `value` and a `text`, and a person may change either. */
function withEditedTexts(edit: Handoff, current: Handoff | undefined): Handoff {
  const records = [edit.records ?? []].flat().map((record, index) => {
    const cells = Object.entries(record ?? {}).map(([name, cell]) => {
      const before = current?.records[index]?.[name];
      const isRewritten = cell?.text && before?.text && cell.value === before.value && cell.text !== before.text;
      return [name, isRewritten ? { value: cell.text, reason: cell.reason } : cell];
    });
    return Object.fromEntries(cells);
  });
  return { ...edit, records };
}

function refuse(faults: Fault[], role: PlanRole): void {
  if (faults.length === 0) return;
  throw new RunError("usage", t('The edit does not fit the role "{0}". {1}', role.name, describeFaults(faults)));
}
