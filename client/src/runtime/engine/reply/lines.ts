// Reads `Field: value` lines however they are formatted: bold, bulleted, numbered, as a heading, or as a row of a table.

import type { PlanField, PlanRole } from "#compiler";
import { REPLY_WORDS, tokenize } from "#language";
import { fieldFor, type RawRecord, rawCell, withoutEmphasis, withoutMarkup } from "./labels.ts";
import { cellsOf } from "./table.ts";

const AFTER_LABEL = /[:：]| [—–=→-] /;
const BREAK = /^\s*(?:#{1,6} |```|([-*_=])\1{2,}\s*$)/;

interface Entry {
  field: PlanField;
  label: string;
  lines: string[];
  /** No later line can belong to it. */
  isClosed?: boolean;
  /** How many lead-ins came before it. */
  block: number;
}

export function recordsInLines(lines: string[], role: PlanRole): RawRecord[] {
  const entries = entriesOf(lines, role.handoff);
  // What follows "Passing on:" is the handoff. The same labels above it are the role's working.
  const handed = entries.filter(({ block }) => block === entries.at(-1)?.block);
  const isWhole = new Set(handed.map(({ field }) => field)).size === role.handoff.length;
  const isRepeated = entries.some(({ block }) => block > 0 && block !== handed[0]?.block);
  const chosen = isWhole && !(isRepeated && role.allowsRows) ? handed : entries;

  const rows = role.allowsRows ? bestRows(chosen, role.handoff.length) : [];
  if (rows.length > 1) return rows;
  return chosen.length > 0 ? [oneRecord(chosen)] : [];
}

/** The field that a line begins, with what the line says of it. */
export function labelled(line: string, fields: PlanField[]): Omit<Entry, "block"> | undefined {
  if (fields.length === 0 || !line.trim()) return undefined;
  const [first = "", ...others] = cellsOf(line) ?? [];
  const inTable = others.length > 0 && fieldFor(withoutMarkup(first), fields);
  if (inTable) {
    // A row of nothing but field names is the head of a table with a column for each.
    if (others.some((cell) => fieldFor(withoutMarkup(cell), fields))) return undefined;
    return { field: inTable, label: withoutMarkup(first), lines: [others.filter(Boolean).join(" — ")], isClosed: true };
  }
  const plain = withoutMarkup(line);
  const bold = /\*\*([^*]{1,160})\*\*/.exec(line)?.[1] ?? "";
  const mark = AFTER_LABEL.exec(plain);
  const ends = [mark?.index ?? plain.length, plain.indexOf(":"), plain.startsWith(bold) ? bold.length : 0];
  for (const end of new Set(ends.filter((index) => index > 0))) {
    const label = plain.slice(0, end).trim();
    const field = fieldFor(label, fields);
    if (field) return { field, label, lines: [plain.slice(end).replace(/^\s*(?:[:：]|[—–=→-] )/, "")] };
  }
  return undefined;
}

function entriesOf(lines: string[], fields: PlanField[]): Entry[] {
  const entries: Entry[] = [];
  let block = 0;
  for (const line of lines) {
    const entry = labelled(line, fields);
    const open = entries.at(-1);
    if (entry) entries.push({ ...entry, block });
    else if (isLeadIn(line)) block++;
    else if (open && !open.isClosed && open.block === block) extend(open, line);
  }
  return entries.filter((entry) => entry.lines.some((line) => line.trim()));
}

/** Only free text runs on past a blank line. */
function extend(entry: Entry, line: string): void {
  const hasValue = entry.lines.length > 1 || Boolean(entry.lines[0]?.trim());
  const isShort = entry.field.type !== "text" || entry.field.withReason;
  if (BREAK.test(line)) entry.isClosed = hasValue || !line.includes("```");
  else if (line.trim() || (hasValue && !isShort)) entry.lines.push(line);
  else entry.isClosed = hasValue;
}

function isLeadIn(line: string): boolean {
  const plain = line.length < 120 ? withoutMarkup(line) : "";
  const isSetOff = plain.endsWith(":") || /^\s*(?:#|\*\*)/.test(line);
  return isSetOff && REPLY_WORDS.handoffLeadIns.endAt(tokenize(plain), 0) > 0;
}

/** A stray label before the first row shifts every row that is counted from the top, so the bottom is tried too. */
function bestRows(entries: Entry[], width: number): RawRecord[] {
  const [down, up] = [rowsOf(entries), rowsOf(entries.toReversed()).toReversed()];
  const whole = (rows: RawRecord[]): number => rows.filter(({ size }) => size === width).length;
  return (whole(up) > whole(down) ? up : down).filter(({ size }) => size * 2 >= width);
}

/** The last value given for a field wins. `Profit at 15%` is not overruled by `Profit at 20%`, so it is kept beside it. */
function oneRecord(entries: Entry[]): RawRecord {
  const pairs = entries.map(toPair);
  const record: RawRecord = new Map(pairs);
  for (const [field, last] of record) {
    const others = pairs.flatMap(([other, { label, value }]) =>
      other === field && label && label !== last.label ? [`${label}: ${value}`] : [],
    );
    if (last.label) record.set(field, { ...last, label: [last.label, ...others].join("; ") });
  }
  return record;
}

/** A field that comes again begins the next row. */
function rowsOf(entries: Entry[]): RawRecord[] {
  const rows: RawRecord[] = [];
  for (const entry of entries) {
    if (rows.at(-1)?.has(entry.field) ?? true) rows.push(new Map());
    rows.at(-1)?.set(...toPair(entry));
  }
  return rows;
}

function toPair({ field, label, lines }: Entry): Parameters<RawRecord["set"]> {
  return [field, rawCell(field, label, withoutEmphasis(lines.join("\n")).trim())];
}
