import { t } from "@vscode/l10n";
import writeXlsxFile, { type CellObject } from "write-excel-file/node";
import type { ResultGrid } from "../results.ts";
import type { Cell } from "../table.ts";

/** Excel calls a workbook damaged if a cell is longer. */
const LONGEST_CELL = 32_767;
/** A number that a spreadsheet would show just as it is written here. */
const PLAIN_NUMBER = /^(?=.{1,11}$)(?:0|-?[1-9]\d*|-?(?:0|[1-9]\d*)\.\d*[1-9])$/;
const WIDTH = { least: 10, most: 60 };

/** Text is stored as text, so none of it can become a formula. The table's own numbers keep their formats. */
export function xlsxBytes({ headers, own, rows }: ResultGrid, sheet?: string): Promise<Buffer> {
  const widths = headers.map(({ length }) => length);
  const body = Array.from(rows, (cells) =>
    cells.map((cell, index) => {
      widths[index] = Math.max(widths[index] ?? 0, cell.text.length);
      return sheetCell(cell, index >= own || cell.json !== undefined);
    }),
  );
  const header = headers.map((text): CellObject => ({ value: fitted(text), fontWeight: "bold" }));
  const columns = widths.map((width) => ({ width: Math.min(Math.max(width + 2, WIDTH.least), WIDTH.most) }));
  return writeXlsxFile([header, ...body], { sheet, columns, stickyRowsCount: 1 }).toBuffer();
}

function sheetCell({ text, value, format }: Cell, mayBeNumber: boolean): CellObject | null {
  if (value !== undefined) return { value, format: typeof value === "number" ? format : undefined };
  if (mayBeNumber && PLAIN_NUMBER.test(text)) return { value: Number(text) };
  if (!text) return null;
  // A spreadsheet shows a cell's line breaks only where it wraps.
  return text.includes("\n") ? { value: fitted(text), wrap: true } : { value: fitted(text) };
}

function fitted(text: string): string {
  const ending = text.length > LONGEST_CELL ? `… ${t("[Cut off: a cell holds no more. The run has all of it.]")}` : "";
  const kept = ending ? text.slice(0, LONGEST_CELL - ending.length) + ending : text;
  // The file spells a control character as `_x000D_`, so text that looks like that has its first sign spelled so too.
  return kept.replace(/_(?=x[\dA-F]{4}_)/gi, "_x005F_");
}
