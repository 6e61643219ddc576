// The part of a role that has no fields: a text for the next role, or the final answer.
import type { PlanRole } from "#compiler";
import type { Handoff } from "../handoff.ts";
import { isObject } from "./json.ts";
import { memberText } from "./json-records.ts";
import { jsonText } from "./json-spans.ts";
import { type Part, readFields, type Setting } from "./part.ts";
import { withoutPreface } from "./small-talk.ts";
import { faultsOf } from "./validate.ts";

export function readText(written: string, role: PlanRole, setting: Setting): Part {
  const { text, talk } = withoutPreface(written);
  return {
    handoff: textHandoff(text, role, setting),
    notes: [],
    setAside: talk.map((remark) => ({ kind: "small-talk", text: remark })),
    faults: [],
  };
}

/** A model may give an object where a text was asked for. */
export function textInJson(value: unknown): string {
  if (!isObject(value)) return jsonText(value);
  const { text, ...parts } = value;
  const lines = Object.entries(parts).flatMap(([name, part]) => memberText(name, part));
  return [jsonText(text), ...lines].filter(Boolean).join("\n");
}

/**
 * An answer stays whole, and the parts that it labels are its fields as well. Nothing here is a fault, as good prose has
 * no labels: a part that is not found is left out, and one that is not of its type has only its text.
 */
export function textHandoff(written: string, role: PlanRole, setting: Setting): Handoff {
  const text = written.trim();
  const fields = role.answerFields ?? [];
  if (fields.length === 0) return { records: [], text };
  const asRole = { ...role, handoff: fields, allowsRows: true };
  const { handoff, faults } = readFields([text], asRole, { ...setting, unlabelled: "nothing" });
  const unclear = [...faults, ...faultsOf(asRole, handoff)];
  if (unclear.some(({ kind }) => kind === "two-versions")) return { records: [], text };
  for (const { record = 0, field } of unclear) {
    const cell = field && handoff.records[record]?.[field.name];
    if (cell) cell.value = null;
  }
  return { records: handoff.records, text };
}
