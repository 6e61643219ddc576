// A sheet that was made to be read has rows that are no cases: units below the header, and totals at the foot.
import { hasPhrase, tokenize, WORDS } from "#language";
import { readAmount } from "../../checkpoint/lookup.ts";
import { isFilled, type TableRow } from "../table.ts";

const LONGEST_UNIT = 12;
const LONGEST_LABEL = 40;
const SAMPLE_ROWS = 50;
/** Cells are rounded as they are shown, and their total is not. */
const TOLERANCE = 0.001;
const FIGURE = /^\P{L}*$/u;

/** Whether the first row has only short words, each over a column of figures. */
export function startsWithUnits([first, ...rest]: TableRow[]): boolean {
  const isOfFigures = (column: number): boolean => {
    const texts = textsOf(rest.slice(0, SAMPLE_ROWS), column);
    return texts.length > 1 && texts.every((text) => FIGURE.test(text) && /\d/.test(text));
  };
  const cells = first?.cells ?? [];
  return (
    cells.length > 1 &&
    cells.every(
      (cell, column) =>
        !isFilled(cell) || (cell.text.length <= LONGEST_UNIT && !/[\d#]/.test(cell.text) && isOfFigures(column)),
    )
  );
}

/** Whether the last row calls itself a total, has only figures besides, and one of them is the sum of its column. */
export function endsWithTotals(rows: TableRow[]): boolean {
  const texts = rows.at(-1)?.cells.map(({ text }) => text) ?? [];
  const [label, ...others] = texts.filter((text) => !FIGURE.test(text) && !readAmount(text.slice(0, LONGEST_LABEL)));
  if (!label || others.length > 0 || label.length > LONGEST_LABEL || !hasPhrase(tokenize(label), WORDS.totals))
    return false;
  return texts.some((text, column) => {
    const total = readAmount(text)?.value;
    const terms = total ? textsOf(rows.slice(0, -1), column) : [];
    if (!total || terms.length < 2 || terms.some(({ length }) => length > LONGEST_LABEL)) return false;
    const sum = terms.reduce((sum, term) => sum + (readAmount(term)?.value ?? 0), 0);
    return Math.abs(sum - total) <= Math.abs(total) * TOLERANCE;
  });
}

function textsOf(rows: TableRow[], column: number): string[] {
  return rows.flatMap(({ cells }) => cells[column]?.text.trim() || []);
}
