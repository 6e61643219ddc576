import { stringify } from "csv-stringify/sync";
import type { ResultGrid } from "../results.ts";

/** A spreadsheet takes these for the start of a formula, in their East Asian forms too. */
const FORMULA_START = /^\s*[=+\-@＝＋－＠]/;
const HARMLESS = /^(?:[+-]\d+(?:[.,]\d+)?%?|-)$/;

/** With a BOM, without which Excel reads UTF-8 as the local code page. A `sep=` line would make it ignore the BOM. */
export function csvBytes({ headers, rows }: ResultGrid, delimiter: string): Buffer {
  const records = [headers.map(escaped), ...Array.from(rows, (cells) => cells.map(({ text }) => escaped(text)))];
  // A spreadsheet that expects another delimiter would part a bare cell at it, and could start a formula there.
  const quoted_match = delimiter === "\t" ? /[\r\n]/ : /[\r\n]|[,;\t]\s*[=+\-@]/;
  return Buffer.from(stringify(records, { delimiter, bom: true, record_delimiter: "windows", quoted_match }));
}

function escaped(text: string): string {
  return FORMULA_START.test(text) && !HARMLESS.test(text) ? `'${text}` : text;
}
