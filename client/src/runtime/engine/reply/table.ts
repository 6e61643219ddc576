import type { PlanField } from "#compiler";
import { REPLY_WORDS } from "#language";
import { readAmount } from "../../checkpoint/index.ts";
import { fieldFor, qualifiedFieldFor, type RawRecord, rawCell } from "./labels.ts";
import { withoutEmphasis, withoutMarkup } from "./markup.ts";
import { isPhrase, opensWith } from "./words.ts";

export interface Column {
  label: string;
  field?: PlanField;
}

/** The columns, if this row is the head of a table of records. One whose rows are fields is read as labelled lines. */
export function columnsOf(line: string, fields: PlanField[]): Column[] | undefined {
  const labels = cellsOf(line)?.map(withoutMarkup) ?? [];
  const exact = labels.map((label) => fieldFor(label, fields));
  const absent = fields.filter((field) => !exact.includes(field));
  const named = labels.map((label, at) => exact[at] ?? qualifiedFieldFor(label, absent));
  // Of two columns that could be one field, `Price` and `Price (net)`, the second is kept as an extra.
  const columns = labels.map((label, at) => ({
    label,
    field: named.indexOf(named[at]) === at ? named[at] : undefined,
  }));
  const count = columns.filter(({ field }) => field).length;
  return count > 1 || (count === 1 && fields.length === 1 && labels.length === 1) ? columns : undefined;
}

/** The rows of a table, and apart from them its lines that are no record: a total, or a caption across the table. */
export function recordsInTable(lines: string[], columns: Column[]): { records: RawRecord[]; rest: string[] } {
  const rows: string[][] = [];
  const rest: string[] = [];
  for (const line of lines.filter((row) => !isDivider(row))) {
    const cells = (cellsOf(line) ?? []).map(withoutEmphasis);
    const [first, ...others] = cells.filter(Boolean);
    if (!first || cells.every((cell, at) => withoutMarkup(cell) === columns[at]?.label)) continue;
    const isCaption = others.length === 0 && columns.length > 1 && /^\W*\*\*/.test(line);
    if (isCaption || isTotal(first, cells, rows, line === lines.at(-1))) rest.push([first, ...others].join(" — "));
    else rows.push(cells);
  }
  return { records: rows.map((cells) => recordOf(cells, columns)), rest };
}

/** The last row stops short of the bar that closes all the others. */
export function breaksOff(lines: string[]): boolean {
  const open = lines.findIndex((line) => !line.trimEnd().endsWith("|"));
  return open > 0 && open === lines.length - 1;
}

/** `Total due` sums up the rows above it, and `Total Energies` does not. */
function isTotal(title: string, cells: string[], above: string[][], isLast: boolean): boolean {
  if (above.length === 0 || !opensWith(title, REPLY_WORDS.totals)) return false;
  const sumAt = (at: number): number => above.reduce((sum, row) => sum + (readAmount(row[at] ?? "")?.value ?? 0), 0);
  const isSum = (cell: string, at: number): boolean =>
    Math.abs((readAmount(cell)?.value ?? Infinity) - sumAt(at)) < 0.01;
  return isPhrase(title.replace(/\(.*/, ""), REPLY_WORDS.totals) || (isLast && above.length > 1 && cells.some(isSum));
}

export function isDivider(line: string): boolean {
  return /^[\s|:+-]+$/.test(line) && line.includes("-") && line.includes("|") && !/\| +- +\|/.test(line);
}

/** A row of a Markdown table, or of one that was copied as it was drawn, with tabs. */
export function cellsOf(line: string): string[] | undefined {
  const row = line.trim();
  const isMarkdown = row.startsWith("|") || row.includes(" | ") || isDivider(row);
  if (!isMarkdown && !row.includes("\t")) return undefined;
  const cells = isMarkdown ? row.replace(/^\||\|$/g, "").split(/(?<!\\)\|/) : line.split("\t");
  return cells.map((cell) =>
    cell
      .trim()
      .replaceAll("\\|", "|")
      .replace(/<br ?\/?>/g, "\n"),
  );
}

function recordOf(cells: string[], columns: Column[]): RawRecord {
  const record: RawRecord = { cells: new Map(), extras: [] };
  for (const [at, { label, field }] of columns.slice(0, cells.length).entries()) {
    // A bar inside the last value splits it into more cells than the table has columns.
    const cell = at === columns.length - 1 ? cells.slice(at).filter(Boolean).join(" | ") : (cells[at] ?? "");
    const isRowNumber = at === 0 && !/\p{L}{3}/u.test(label) && /^\d{1,3}\.?$/.test(cell) && !/id/i.test(label);
    if (field) record.cells.set(field, rawCell(field, label, cell));
    else if (cell && !isRowNumber) record.extras.push(label ? `${label}: ${cell}` : cell);
  }
  return record;
}
