// Cuts a role's part of a reply into lines, and takes each table, JSON value and block of code as one.
import type { PlanField } from "#compiler";
import { nameKey } from "#language";
import { recordsInJson } from "./json-records.ts";
import { type JsonSpan, jsonSpans } from "./json-spans.ts";
import { qualifiedFieldFor, type RawRecord } from "./labels.ts";
import { depthOf, type Label, labelOf, splitInline } from "./lines.ts";
import { FENCE, LIST_ITEM, withoutStruck, withPlainMarks } from "./markup.ts";
import { breaksOff, type Column, cellsOf, columnsOf, isDivider, recordsInTable } from "./table.ts";

/** Text, or JSON that has been taken out of it already. */
export type Piece = string | JsonSpan;

export interface Line {
  text: string;
  label?: Label;
  /** A table or JSON that holds records. `rest` is what else it says. */
  data?: { form: "json" | "table"; records: RawRecord[]; rest: string[] };
  /** JSON or a table that was meant to hold records, and cannot be read. */
  flaw?: JsonSpan["flaw"];
  /** A table, JSON or code that holds no records. */
  isBlock?: boolean;
}

export function scanLines(pieces: Piece[], fields: PlanField[]): { lines: Line[]; struck: string[] } {
  const struck: string[] = [];
  const split = pieces.flatMap((piece) =>
    typeof piece === "string" ? linesOf(withPlainMarks(piece), fields) : jsonLine(piece, fields),
  );
  const kept = withFences(split, fields).flatMap((line): Line[] => {
    if (!isPlain(line)) return [line];
    const { text, struck: gone } = withoutStruck(line.text);
    if (gone.length === 0) return [line];
    struck.push(line.text.trim());
    return /[\p{L}\d]/u.test(text.replace(LIST_ITEM, "")) ? [{ text }] : [];
  });
  const labelled = withTables(kept, fields).flatMap((line) =>
    isPlain(line) ? splitInline(line.text, fields).map((text) => ({ text, label: labelOf(text, fields) })) : [line],
  );
  return { lines: withoutNestedLabels(withQualifiedLabels(labelled, fields)), struck };
}

function withQualifiedLabels(lines: Line[], fields: PlanField[]): Line[] {
  const absent = fields.filter(
    (field) => !lines.some(({ label, data }) => label?.field === field || data?.records[0]?.cells.has(field)),
  );
  return lines.map((line) =>
    line.label || !isPlain(line) ? line : { ...line, label: labelOf(line.text, absent, qualifiedFieldFor) },
  );
}

export function isPlain({ data, flaw, isBlock }: Line): boolean {
  return !data && !flaw && !isBlock;
}

function linesOf(text: string, fields: PlanField[]): Line[] {
  const lines: Line[] = [];
  const add = (stretch: string): void => {
    for (const line of stretch.split("\n")) lines.push({ text: line });
  };
  let from = 0;
  for (const span of jsonSpans(text)) {
    const line = jsonLine(span, fields);
    const before = text.slice(Math.max(from, text.lastIndexOf("\n", span.start) + 1), span.start);
    // JSON on a field's own line is that field's value.
    if (line.isBlock ? before.trim() : labelOf(before, fields) && !isWhole(line, fields)) continue;
    if (span.start > from) add(text.slice(from, span.start).replace(/\n[ \t]*$/, ""));
    if (from > 0 && /^,?[ \t]*\n?$/.test(text.slice(from, span.start)) && span.start > from) lines.pop();
    lines.push(line);
    from = span.end;
  }
  add(from > 0 ? text.slice(from).replace(/^[ \t]*\n/, "") : text);
  return lines;
}

function jsonLine({ source: text, value, flaw, comments }: JsonSpan, fields: PlanField[]): Line {
  if (flaw) {
    const keys = [...text.matchAll(/([\p{L}\d_][^\n"'“”{}[\],:]{0,160})["'”]? ?:/gu)].map(([, key = ""]) =>
      nameKey(key),
    );
    const names = ["handoff", "summary", ...fields.map(({ name }) => nameKey(name))];
    return keys.some((key) => names.includes(key)) ? { text, flaw } : { text, isBlock: true };
  }
  const { records, rest } = recordsInJson(value, fields);
  if (records.length === 0) return { text, isBlock: true };
  return { text, data: { form: "json", records, rest: [...rest, ...comments] } };
}

/** A fence around the fields is only dress. Any other is code, in which a label means nothing. */
function withFences(lines: Line[], fields: PlanField[]): Line[] {
  const result: Line[] = [];
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] as Line;
    if (!isPlain(line) || !FENCE.test(line.text)) {
      result.push(line);
      continue;
    }
    const end = endOfRun(lines, at + 1, ({ text }) => !FENCE.test(text));
    const inner = lines.slice(at + 1, end);
    const holdsFields = inner.some(
      (each) => each.data || each.flaw || labelOf(each.text, fields) || columnsOf(each.text, fields),
    );
    const isValue = awaitedField(result, fields) && !inner.some((each) => each.flaw || isWhole(each, fields));
    if (holdsFields && !isValue) result.push({ text: "" }, ...inner, { text: "" });
    else result.push({ text: textOf(lines.slice(at, end + 1)), isBlock: true });
    at = end;
  }
  return result;
}

function withTables(lines: Line[], fields: PlanField[]): Line[] {
  const isRow = (line: Line): boolean =>
    isPlain(line) && cellsOf(line.text) !== undefined && splitInline(line.text, fields).length === 1;
  const result: Line[] = [];
  let previous: Column[] | undefined;
  for (let at = 0; at < lines.length; ) {
    const end = Math.max(endOfRun(lines, at, isRow), at + 1);
    const run = lines.slice(at, end);
    const [head = "", second = ""] = run.map(({ text }) => text);
    at = end;
    if (!isRow(run[0] as Line)) {
      result.push(...run);
      continue;
    }
    // A table that is broken by a blank line goes on without its head.
    const goesOn = !isDivider(second) && cellsOf(head)?.length === previous?.length && !labelOf(head, fields);
    const columns = columnsOf(head, fields) ?? (goesOn ? previous : undefined);
    const awaited = awaitedField(result, fields);
    const isValue = awaited && !columns?.some(({ field }) => field === awaited);
    const rows = run.map(({ text }) => text);
    if (columns && !isValue) {
      result.push({ text: textOf(run), data: { form: "table", ...recordsInTable(rows, columns) } });
      if (breaksOff(rows) && !lines.slice(end).some(({ text }) => text.trim()))
        result.push({ text: "", flaw: "cut-off" });
    } else if (isValue || !listsFields(rows, fields)) result.push({ text: textOf(run), isBlock: true });
    else result.push(...run.filter(({ text }, row) => !isDivider(text) && !(row === 0 && isHead(rows, fields))));
    previous = isValue ? undefined : columns;
  }
  return result;
}

/** A table with a row for each field, where one with a row for each item may well have one named like a field. */
function listsFields(rows: string[], fields: PlanField[]): boolean {
  const body = rows.slice(Number(isHead(rows, fields))).filter((row) => !isDivider(row));
  const count = body.filter((row) => labelOf(row, fields)).length;
  return count > 0 && (count * 2 >= body.length || count > 1 || count === fields.length);
}

function isHead([first = "", second = ""]: string[], fields: PlanField[]): boolean {
  return isDivider(second) && !/\d/.test(first) && !labelOf(first, fields);
}

/** In a list under `Items:`, a line that begins with `Supplier:` is part of the list if that field also stands further out. */
function withoutNestedLabels(lines: Line[]): Line[] {
  const outermost = new Map<PlanField, number>();
  for (const { label, text } of lines)
    if (label) outermost.set(label.field, Math.min(depthOf(text), outermost.get(label.field) ?? Infinity));
  let listDepth = Infinity;
  return lines.map((line) => {
    if (!line.label) return line;
    const depth = depthOf(line.text);
    if (depth > listDepth && (outermost.get(line.label.field) ?? 0) <= listDepth) return { text: line.text };
    listDepth = !line.label.value && line.label.field.type === "text" ? depth : Infinity;
    return line;
  });
}

/** The text field whose label, with no value yet, is the last thing in `lines`. */
function awaitedField(lines: Line[], fields: PlanField[]): PlanField | undefined {
  const last = lines.findLast(({ text }) => text.trim());
  const label = last && isPlain(last) ? labelOf(last.text, fields) : undefined;
  return label && !label.value && label.field.type === "text" ? label.field : undefined;
}

function isWhole({ data }: Line, fields: PlanField[]): boolean {
  return data?.records[0]?.cells.size === fields.length;
}

function endOfRun(lines: Line[], from: number, belongs: (line: Line) => boolean): number {
  let end = from;
  while (end < lines.length && belongs(lines[end] as Line)) end++;
  return end;
}

export function textOf(lines: Line[]): string {
  return lines.map(({ text }) => text).join("\n");
}
