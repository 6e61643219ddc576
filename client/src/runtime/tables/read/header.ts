// Finds the header in a sheet's rows, below any title, and cuts the table out from under it.
import { t } from "@vscode/l10n";
import { nameKey } from "#language";
import { EMPTY_CELL, isFilled, type Table, type TableRow } from "../table.ts";
import { checkSize } from "./limits.ts";
import { endsWithTotals, startsWithUnits } from "./trimmings.ts";

/** The header is looked for among this many rows. */
export const LEADING_ROWS = 50;

export interface Header {
  index: number;
  /** How many of the expected headers it has. */
  hits: number;
}

/** The places of the headers that are spelled so, or else of those that differ only in case and punctuation. */
export function columnsNamed(headers: string[], name: string): number[] {
  const where = (spelling: (text: string) => string): number[] =>
    headers.flatMap((header, index) => (spelling(header) === spelling(name) ? [index] : []));
  const exact = where((text) => text.trim());
  return exact.length > 0 || !nameKey(name) ? exact : where(nameKey);
}

/** `rows` has no empty ones. */
export function findHeader(rows: TableRow[], expected: string[] = []): Header {
  const leading = rows.slice(0, LEADING_ROWS);
  const widths = leading.map(({ cells }) => cells.filter(isFilled).length);
  const hits = leading.map(({ cells }) => {
    const texts = cells.map(({ text }) => text);
    return expected.filter((name) => columnsNamed(texts, name).length > 0).length;
  });
  // A value far down may spell an expected name by chance, so the rows above a header have to look like a title.
  const isUnderTitle = (index: number): boolean =>
    (hits[index] ?? 0) > 1 ||
    leading[index - 1]?.number !== (leading[index]?.number ?? 0) - 1 ||
    widths.slice(0, index).every((width) => width < (widths[index] ?? 0) || (width === 1 && index < 3));
  const scores = hits.map((count, index) => (isUnderTitle(index) ? count : 0));
  const best = Math.max(0, ...scores);
  const usual = widths.toSorted((a, b) => a - b)[Math.floor(widths.length / 2)] ?? 0;
  const candidates = scores.flatMap((score, index) => (score === best ? [index] : []));
  const index = candidates.find((index) => (widths[index] ?? 0) * 2 > usual) ?? candidates[0] ?? 0;
  return { index, hits: best };
}

/** Columns with neither a header nor a value are dropped, and so is a header that a joined export repeats. */
export function tableUnder(header: number, rows: TableRow[], path: string): Pick<Table, "headers" | "rows" | "notes"> {
  const [first = { number: 0, cells: [] }, ...below] = rows.slice(header);
  const used = new Set<number>();
  for (const { cells } of [first, ...below])
    for (const [index, cell] of cells.entries()) if (isFilled(cell)) used.add(index);
  const columns = [...used].sort((a, b) => a - b);
  const headers = columns.map((index) => first.cells[index]?.text.trim() ?? "");
  const repeatsHeader = ({ cells }: TableRow): boolean =>
    headers.length > 1 && columns.every((column, index) => (cells[column]?.text.trim() ?? "") === headers[index]);
  const body = below.filter((row) => !repeatsHeader(row));
  checkSize(path, { rows: body.length, cells: body.length * columns.length });
  const kept = body.map(({ number, cells }) => ({ number, cells: columns.map((index) => cells[index] ?? EMPTY_CELL) }));
  const units = startsWithUnits(kept) ? kept.shift() : undefined;
  const totals = endsWithTotals(kept) ? kept.pop() : undefined;
  return {
    headers,
    rows: kept,
    notes: [
      ...(header > 0 ? [t("The header is in row {0}, and what is above it is left out.", first.number)] : []),
      ...(body.length < below.length
        ? [t("Rows that repeat the header are left out: {0}.", below.length - body.length)]
        : []),
      ...(units ? [t("Row {0} gives units, and is left out.", units.number)] : []),
      ...(totals ? [t("Row {0} gives totals, and is left out.", totals.number)] : []),
    ],
  };
}
