// Finds a role's records in whatever holds them: JSON of any shape, a table, or labelled lines.
import type { PlanRole } from "#compiler";
import type { Handoff } from "../handoff.ts";
import { toCell } from "./cells.ts";
import { isObject, jsonIn } from "./json.ts";
import { fieldFor, type RawRecord, rawCell } from "./labels.ts";
import { recordsInLines } from "./lines.ts";
import { recordsInTable } from "./table.ts";

const DEEPEST = 4;
const ENVELOPES = ["handoff", "records"];

export function handoffInText(text: string, role: PlanRole): Handoff {
  if (role.handoff.length === 0) return { records: [], text: text.trim() };
  const lines = text.split(/\r\n?|\n/);
  const readings = [
    recordsInJson(jsonIn(text), role),
    recordsInLines(lines, role),
    recordsInTable(lines, role.handoff),
  ];
  const width = (records: RawRecord[]): number => records.reduce((most, { size }) => Math.max(most, size), 0);
  return toHandoff(
    readings.reduce((best, records) => (width(records) > width(best) ? records : best)),
    role,
  );
}

export function handoffInJson(value: unknown, role: PlanRole): Handoff {
  if (typeof value === "string") return handoffInText(value, role);
  if (role.handoff.length > 0) return toHandoff(recordsInJson(value, role), role);
  if (!isObject(value)) return { records: [], text: "" };
  const { text, ...parts } = value;
  if (typeof text === "string") return { records: [], text: text.trim() };
  const lines = Object.entries(parts).map(([name, part]) => `${name}: ${isObject(part) ? JSON.stringify(part) : part}`);
  return { records: [], text: lines.join("\n") };
}

function recordsInJson(value: unknown, role: PlanRole, depth = 0): RawRecord[] {
  if (depth > DEEPEST) return [];
  if (Array.isArray(value)) {
    const rows = value.map((item) => recordsInJson(item, role, depth + 1));
    // A row with none of the fields is a fault to report, not a row to drop.
    const isOfRows = depth > 0 && rows.some((found) => found.length > 0);
    return rows.flatMap((found) => (isOfRows && found.length === 0 ? [new Map()] : found));
  }
  if (!isObject(value)) return [];
  // Our own envelope has keys, such as `summary`, that a role may also have as fields.
  for (const key of ENVELOPES.filter((name) => name in value)) {
    const inner = recordsInJson(value[key], role, 1);
    const namesake = role.handoff.find(({ name }) => name === key);
    if (!namesake || inner.some((record) => record.has(namesake))) return inner;
  }

  const record: RawRecord = new Map();
  for (const [label, cell] of Object.entries(value)) {
    const field = fieldFor(label, role.handoff);
    if (field && (label === field.name || !record.has(field))) record.set(field, rawCell(field, label, cell));
  }
  if (record.size > 0) return [record];
  return Object.values(value).flatMap((inner) => recordsInJson(inner, role, depth + 1));
}

function toHandoff(records: RawRecord[], role: PlanRole): Handoff {
  const cellsOf = (record: RawRecord): Handoff["records"][number] =>
    Object.fromEntries(
      role.handoff.flatMap((field) => {
        const raw = record.get(field);
        return raw ? [[field.name, toCell(field, raw)]] : [];
      }),
    );
  return { records: records.map(cellsOf) };
}
