// A table as it was read, whatever it was saved as. Plain data, so that it can be posted to a webview.
import type { CodePageOptions } from "#host";

export type TableFormat = "csv" | "tsv" | "xlsx" | "jsonl" | "folder";

export interface Cell {
  /** As the person sees it in the program that saved the table. */
  text: string;
  /** A spreadsheet's own value and number format, by which the cell is written back as it was. */
  value?: number | boolean;
  format?: string;
  /** A JSON value that is not a string, as it was written. */
  json?: string;
  /** Why the cell cannot be an input, as when it holds `#N/A`, or its document is a scan. */
  fault?: string;
}

export interface TableRow {
  /** The row's number in a spreadsheet, its line in JSON Lines, or its place in a folder. */
  number: number;
  /** One for each header. */
  cells: Cell[];
}

export interface Table {
  path: string;
  format: TableFormat;
  /** Of a CSV or a TSV. */
  delimiter?: string;
  /** Of an xlsx. */
  sheet?: string;
  /** The names of its visible sheets. */
  sheets?: string[];
  /** They may repeat, and be empty. A folder has `file` and `text`. */
  headers: string[];
  rows: TableRow[];
  /** What was left out or assumed, for the person to hear. */
  notes: string[];
}

export interface ReadOptions {
  /** The headers that the caller will look for. They tell the header from a title, and choose the delimiter or sheet. */
  expected?: string[];
  sheet?: string;
  /** Files of a folder that are no rows of it, such as the result. */
  exclude?: string[];
  codePage?: CodePageOptions;
}

export const EMPTY_CELL: Cell = { text: "" };

export function isFilled({ text, fault }: Cell): boolean {
  return fault !== undefined || text.trim() !== "";
}

/** In a folder's table, the column of the documents' text. The files' names come before it. */
export const DOCUMENT_COLUMN = 1;
