// Finds a role's records in JSON of any shape.
import type { PlanField } from "#compiler";
import { isObject, parseJson } from "./json.ts";
import { jsonSpans, jsonText, Repeated } from "./json-spans.ts";
import { fieldFor, type RawRecord, rawCell } from "./labels.ts";

const DEEPEST = 4;
const WRAPPERS = ["handoff", "records"];
/** The key by which a request numbers its rows. */
const ROW_NUMBER = "#";

export interface JsonRecords {
  records: RawRecord[];
  /** The members that stand outside every record. */
  rest: string[];
}

export function recordsInJson(value: unknown, fields: PlanField[], depth = 0): JsonRecords {
  const none = { records: [], rest: [] };
  if (depth > DEEPEST) return none;
  if (value instanceof Repeated) return recordsInJson(value.values, fields, depth);
  // Some models write a list as a string that holds its JSON.
  if (typeof value === "string" && /^[[{]/.test(value) && parseJson(value))
    return recordsInJson(jsonSpans(value)[0]?.value, fields, depth + 1);
  if (Array.isArray(value)) {
    const items = value.map((item) => ({ item, ...recordsInJson(item, fields, depth + 1) }));
    if (items.every(({ records }) => records.length === 0)) return none;
    return {
      // A row with none of the fields is a fault to report, not a row to drop.
      records: items.flatMap(({ item, records }) =>
        records.length > 0 ? records : [{ cells: new Map(), extras: [jsonText(item)] }],
      ),
      rest: items.flatMap(({ rest }) => rest),
    };
  }
  return isObject(value) ? recordsInObject(value, fields, depth) : none;
}

/** Whether some record in it has every field. */
export function holdsRecords(value: unknown, fields: PlanField[], depth = 0): boolean {
  return recordsInJson(value, fields, depth).records.some(({ cells }) => cells.size === fields.length);
}

export function memberText(key: string, value: unknown): string[] {
  const text = jsonText(value);
  return text && key !== ROW_NUMBER ? [`${key}: ${text}`] : [];
}

function recordsInObject(object: Record<string, unknown>, fields: PlanField[], depth: number): JsonRecords {
  const wrapper = WRAPPERS.find((key) => isWrapper(key, object[key], fields, depth));
  // `{"Charges": [...]}` may name its rows after one of their fields.
  const [named, another] = Object.keys(object).filter((key) => fieldFor(key, fields));
  const namesRows = named && !another && fields.length > 1 && holdsRecords(object[named], fields, depth + 1);
  const cells: RawRecord["cells"] = new Map();
  const inner: (JsonRecords & { key: string })[] = [];
  const others: string[] = [];
  for (const [key, value] of Object.entries(object)) {
    const field = wrapper || namesRows ? undefined : fieldFor(key, fields);
    if (field && (key === field.name || !(cells.has(field) || Object.hasOwn(object, field.name)))) {
      cells.set(field, rawCell(field, key, value));
      continue;
    }
    const found = wrapper && key !== wrapper ? undefined : recordsInJson(value, fields, depth + 1);
    if (found?.records.length) inner.push({ ...found, key });
    else others.push(...memberText(key, value));
  }
  const rest = inner.flatMap((found) => found.rest);
  // Where rows stand under `paid` and `unpaid`, the key says something of each.
  const rows = inner.flatMap(({ key, records }) =>
    inner.length > 1 || /\d/.test(key) ? records.map((row) => ({ ...row, extras: [key, ...row.extras] })) : records,
  );
  if (rows.length === 0) return { records: cells.size > 0 ? [{ cells, extras: others }] : [], rest };
  // Fields beside a list of rows hold for every row, unless the rows have those fields themselves.
  const isShared = rows.every((row) => [...cells.keys()].every((field) => !row.cells.has(field)));
  const records = isShared
    ? rows.map((row) => ({ ...row, cells: new Map([...cells, ...row.cells]) }))
    : [{ cells, extras: [] }, ...rows];
  return { records, rest: [...others, ...rest] };
}

/** Our own envelope has keys, such as `handoff`, that a role may also have as fields. */
function isWrapper(key: string, value: unknown, fields: PlanField[], depth: number): boolean {
  if (value === undefined) return false;
  const namesake = fields.find(({ name }) => name === key);
  return !namesake || recordsInJson(value, fields, depth + 1).records.some(({ cells }) => cells.has(namesake));
}
