import type { PlanField } from "#compiler";
import { REPLY_WORDS } from "#language";
import { fieldFor, type RawRecord, rawCell } from "./labels.ts";
import { withoutEmphasis, withoutMarkup } from "./markup.ts";
import { isPhrase } from "./words.ts";

export interface Column {
  label: string;
  field?: PlanField;
}

/** The columns, if this row is the head of a table of records. One whose rows are fields is read as labelled lines. */
export function columnsOf(line: string, fields: PlanField[]): Column[] | undefined {
  const labels = cellsOf(line)?.map(withoutMarkup) ?? [];
  const named = labels.map((label) => fieldFor(label, fields));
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
  const records: RawRecord[] = [];
  const rest: string[] = [];
  for (const line of lines.filter((row) => !isDivider(row))) {
    const cells = (cellsOf(line) ?? []).map(withoutEmphasis);
    const [first, ...others] = cells.filter(Boolean);
    if (!first || cells.every((cell, at) => withoutMarkup(cell) === columns[at]?.label)) continue;
    const isCaption = others.length === 0 && columns.length > 1 && /^\W*\*\*/.test(line);
    if (isCaption || (records.length > 0 && isPhrase(first, REPLY_WORDS.totals)))
      rest.push([first, ...others].join(" — "));
    else records.push(recordOf(cells, columns));
  }
  return { records, rest };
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
