// Reads a `Field: value` line however it is formatted: bold, bulleted, numbered, as a heading, or as a row of a table.
import type { PlanField } from "#compiler";
import { fieldFor, jointFieldsFor } from "./labels.ts";
import { LIST_ITEM, withoutMarkup } from "./markup.ts";
import { cellsOf } from "./table.ts";

const LONGEST_HEAD = 200;
const AFTER_LABEL = /[:：]|(?<=[\p{L}\d*_)%]) [—–=→-] /u;
const SEPARATOR = /^\s*(?:[:：]|[—–=→-] )/;
const BEFORE_NEXT_LABEL = /(?:[,;.]| [|—–·/-]) +(?=[^,;.|:—–]{1,60}:)/g;

export interface Label {
  field: PlanField;
  /** Another field that the same label names. */
  also?: PlanField;
  /** The name as the reply writes it. */
  name: string;
  /** What the line itself says of the field. */
  value: string;
  /** No later line can belong to it. */
  isClosed?: boolean;
}

/** The field that a line begins, with what the line says of it. */
export function labelOf(line: string, fields: PlanField[], match = fieldFor): Label | undefined {
  if (fields.length === 0 || !line.trim()) return undefined;
  const [first = "", ...others] = cellsOf(line) ?? [];
  const inTable = others.length > 0 && !/:./.test(withoutMarkup(first)) && match(withoutMarkup(first), fields);
  if (inTable) {
    // A row of nothing but field names is the head of a table with a column for each.
    if (others.some((cell) => fieldFor(withoutMarkup(cell), fields))) return undefined;
    return { field: inTable, name: withoutMarkup(first), value: others.filter(Boolean).join(" — "), isClosed: true };
  }
  const head = line.slice(0, LONGEST_HEAD);
  const bold = /^[^\p{L}]*\*\*[^*]+\*\*/u.exec(head)?.[0].length ?? 0;
  for (const end of new Set([
    AFTER_LABEL.exec(head)?.index ?? line.length,
    head.indexOf(":"),
    bold,
    head.indexOf("):") + 1,
  ])) {
    const name = end > 0 && end <= LONGEST_HEAD ? withoutMarkup(line.slice(0, end)) : "";
    const field = name && match(name, fields);
    if (field) return { field, name, value: valueAfter(line, end) };
    const joint = name && jointFieldsFor(name, fields);
    if (joint) return { field: joint[0], also: joint[1], name, value: valueAfter(line, end) };
  }
  return undefined;
}

/** `Name: Ann, Amount: $10` is a whole record on one line. A sentence that happens to hold one label is not. */
export function splitInline(line: string, fields: PlanField[]): string[] {
  const starts = [...line.matchAll(BEFORE_NEXT_LABEL)].flatMap(({ 0: mark, index }) => {
    // The dot of `2. Amount:` only numbers the line.
    if (!/\p{L}/u.test(line.slice(0, Math.min(index, LONGEST_HEAD)))) return [];
    const next = labelOf(line.slice(index + mark.length, index + mark.length + 62).replace(/:.*/s, ":"), fields);
    return next ? [{ end: index, start: index + mark.length }] : [];
  });
  if (starts.length === 0 || starts.length < Math.min(2, fields.length - 1) || !labelOf(line, fields)) return [line];
  return [0, ...starts.map(({ start }) => start)].map((start, at) => line.slice(start, starts[at]?.end));
}

/** How far in a line stands. A bullet counts as a step. */
export function depthOf(line: string): number {
  return line.length - line.trimStart().length + Number(LIST_ITEM.test(line));
}

/** Emphasis that opens before the label may close after the colon, or after the value. */
function valueAfter(line: string, end: number): string {
  const marks =
    line
      .slice(0, end)
      .replace(LIST_ITEM, "")
      .match(/\*\*|__|[*`]/g) ?? [];
  const unclosed = [...new Set(marks)].filter((mark) => marks.filter((other) => other === mark).length % 2 === 1);
  return unclosed
    .reduce((rest, mark) => rest.replace(mark, ""), line.slice(end))
    .replace(SEPARATOR, "")
    .trim();
}
